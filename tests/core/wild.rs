//! Wild cards: the known totals, and seeded hands against an oracle that tries every substitution.

use crate::oracle::Order;
use fastrand::Rng;
use primehand::wild::{CardOrJoker, WildCategory, WildRank, Wilds, parse_cards};
use primehand::{Card, Category, HandRank, eval5};
use rayon::prelude::*;

fn cards(text: &str) -> Vec<CardOrJoker> {
    parse_cards(text).collect::<Result<_, _>>().unwrap()
}

fn wilds(list: &str) -> Wilds {
    list.parse().unwrap()
}

fn deck(size: u8) -> Vec<CardOrJoker> {
    (0..size).map(|index| CardOrJoker::from_index(index).unwrap()).collect()
}

/// How many hands of `N` cards fall in each category, from five of a kind down. Royal flushes count
/// as straight flushes.
fn totals<const N: usize>(wilds: &Wilds, deck: &[CardOrJoker]) -> [u64; 10] {
    fn walk<const N: usize>(
        wilds: &Wilds,
        mut hand: [CardOrJoker; N],
        at: usize,
        rest: &[CardOrJoker],
        counts: &mut [u64],
    ) {
        for (place, &card) in rest.iter().enumerate() {
            hand[at] = card;
            if at + 1 == N {
                counts[usize::from(wilds.eval(&hand).class())] += 1;
            } else {
                walk(wilds, hand, at + 1, &rest[..place], counts);
            }
        }
    }
    let from_top_card = |top: usize| {
        let (mut counts, mut totals) = (vec![0; 7476], [0; 10]);
        walk(wilds, [deck[top]; N], 1, &deck[..top], &mut counts);
        for class in 1..7476 {
            let row = match WildRank::from_class(class).unwrap().category() {
                WildCategory::FiveOfAKind => 0,
                WildCategory::Standard(category) => (9 - category as usize).max(1),
            };
            totals[row] += counts[usize::from(class)];
        }
        totals
    };
    let add = |a: [u64; 10], b: [u64; 10]| std::array::from_fn(|row| a[row] + b[row]);
    (0..deck.len()).into_par_iter().map(from_top_card).reduce(|| [0; 10], add)
}

#[test]
fn totals_of_five_cards() {
    assert_eq!(
        totals::<5>(&wilds("joker"), &deck(53)),
        [13, 204, 3_120, 6_552, 7_804, 20_532, 137_280, 123_552, 1_268_088, 1_302_540]
    );
    assert_eq!(
        totals::<5>(&Wilds::DEUCES, &deck(52)),
        [672, 2_552, 31_552, 12_672, 14_472, 62_232, 355_080, 95_040, 1_225_008, 799_680]
    );
}

/// The totals are B. Alspach's.
#[test]
fn totals_of_seven_cards_with_the_bug() {
    let expected = [
        1_128, 210_964, 307_472, 4_188_528, 6_172_088, 11_236_028, 7_470_676, 35_553_816,
        64_221_960, 24_780_420,
    ];
    assert_eq!(totals::<7>(&wilds("bug"), &deck(53)), expected);
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Natural(Card),
    Wild,
    Bug,
}

/// The oracle reads the list itself.
fn role(list: &str, card: CardOrJoker) -> Role {
    let name = card.to_string();
    match card.card() {
        None if list.contains("bug") => Role::Bug,
        Some(card) if !list.split(',').any(|item| name.starts_with(item)) => Role::Natural(card),
        _ => Role::Wild,
    }
}

/// The strength of five cards that may repeat one another, unless the rules forbid them.
/// `has_odd_bug` says that a bug plays as something other than an ace.
fn strength_as_played(five: [Card; 5], has_odd_bug: bool) -> Option<u16> {
    use Category::*;
    let (ranks, suit) = (five.map(|card| card.rank() as u16), five[0].suit());
    let repeats = (1..5).any(|place| five[..place].contains(&five[place]));
    if ranks == [ranks[0]; 5] {
        return (!has_odd_bug).then_some(7463 + ranks[0]);
    }
    if repeats && five.iter().all(|card| card.suit() == suit) {
        return None;
    }
    // `eval5` is proven on every hand, and without a flush it goes by the ranks alone.
    let rank = eval5(&five);
    let is_completed = matches!(rank.category(), Straight | Flush | StraightFlush | RoyalFlush);
    (is_completed || !has_odd_bug).then_some(rank.strength())
}

/// The best that any five of the cards make, with any of the 52 cards for each wild one, and the
/// fewest wild cards that it takes.
fn oracle(roles: &[Role]) -> (u16, usize) {
    fn substitute(roles: &[Role], mut five: [Card; 5], at: usize, has_odd_bug: bool) -> u16 {
        let choices = match roles.get(at) {
            None => return strength_as_played(five, has_odd_bug).unwrap_or(0),
            Some(Role::Natural(card)) => std::slice::from_ref(card),
            // Two wild cards that change places make the same hand.
            Some(role) if at > 0 && roles[at - 1] == *role => {
                &Card::ALL[five[at - 1].index().into()..]
            }
            Some(_) => &Card::ALL[..],
        };
        let strengths = choices.iter().map(|&card| {
            five[at] = card;
            substitute(
                roles,
                five,
                at + 1,
                has_odd_bug || roles[at] == Role::Bug && card.index() < 48,
            )
        });
        strengths.max().unwrap()
    }
    let fives = (0..1u32 << roles.len()).filter(|chosen| chosen.count_ones() == 5).map(|chosen| {
        let mut five =
            Vec::from_iter((0..roles.len()).filter(|at| chosen >> at & 1 == 1).map(|at| roles[at]));
        five.sort_by_key(|&role| (role == Role::Wild, role == Role::Bug));
        let naturals = five.iter().filter(|role| matches!(role, Role::Natural(_))).count();
        (substitute(&five, [Card::ALL[0]; 5], 0, false), naturals)
    });
    fives.max().map(|(strength, naturals)| (strength, 5 - naturals)).unwrap()
}

fn check_against_the_oracle(list: &str, hand: &[CardOrJoker]) {
    let (wilds, what) = (wilds(list), format!("{hand:?} with {list} wild"));
    let (strength, fewest) = oracle(&Vec::from_iter(hand.iter().map(|&card| role(list, card))));
    assert_eq!(wilds.evaluate(hand).unwrap().strength(), strength, "{what}");

    let five = wilds.best_five(hand).unwrap();
    let mut left = hand.to_vec();
    let mut has_odd_bug = false;
    for played in five {
        left.remove(left.iter().position(|&card| card == played.card).expect(&what));
        match role(list, played.card) {
            Role::Natural(card) => assert_eq!((played.plays_as, played.is_wild), (card, false)),
            role => has_odd_bug |= role == Role::Bug && played.plays_as.index() < 48,
        }
    }
    assert_eq!(five.iter().filter(|card| card.is_wild).count(), fewest, "{what}");
    let stand_ins = five.map(|card| card.plays_as);
    assert_eq!(strength_as_played(stand_ins, has_odd_bug), Some(strength), "{what}: {five:?}");
    if strength <= 7462 {
        assert_eq!(stand_ins.map(|card| card.index() / 4 + 2), Order::Standard.read(&stand_ins).1);
        assert!((1..5).all(|at| !stand_ins[..at].contains(&stand_ins[at])), "{what}: {five:?}");
    }
}

#[test]
fn seeded_hands_against_every_substitution() {
    let lists =
        ["2", "joker", "bug", "Jh,Js", "A,bug", "2,joker", "2,bug", "5,T,Kh,bug", "3,9,A,joker"];
    // The oracle's work grows tenfold and more with each wild card.
    let hands_by_wild_cards = [100, 1000, 300, 24, 3, 1];
    lists.into_par_iter().enumerate().for_each(|(seed, list)| {
        let mut rng = Rng::with_seed(seed as u64);
        let size = if list.contains("joker") || list.contains("bug") { 54 } else { 52 };
        let (naturals, mut wild): (Vec<_>, Vec<_>) =
            deck(size).into_iter().partition(|&card| matches!(role(list, card), Role::Natural(_)));
        let naturals = Vec::from_iter(naturals.iter().filter_map(|card| card.card()));
        for (count, hands) in hands_by_wild_cards.into_iter().enumerate().take(wild.len() + 1) {
            for _ in 0..hands {
                let size = rng.usize(5..=7);
                let dealt = crate::support::deal(&mut rng, &naturals, size - count);
                rng.shuffle(&mut wild);
                let mut hand = Vec::from_iter(dealt.into_iter().map(CardOrJoker::from));
                hand.extend(&wild[..count]);
                rng.shuffle(&mut hand);
                check_against_the_oracle(list, &hand);
            }
        }
    });
}

#[test]
fn hands_in_words() {
    let cases = [
        ("2", "As Ks Qs Js 2c", "royal flush: As Ks Qs Js 2c=Ts"),
        ("2", "As Ks Qs Js Ts 2c 2d", "royal flush: As Ks Qs Js Ts"),
        ("2", "2s 2h 2d 2c 3c", "five of a kind, threes: 3c 2s=3s 2h=3h 2d=3d 2c=3s"),
        ("2", "Ah 2c 3d 4s 5s", "straight, five high: 5s 4s 3d 2c=2c Ah"),
        ("2", "Ah Kh 2c 9h 4h", "flush, ace-king-queen-nine-four: Ah Kh 2c=Qh 9h 4h"),
        ("2,joker", "2s 2h 2d 2c Jk 7h 7d", "five of a kind, aces: 2s=As 2h=Ah 2d=Ad 2c=Ac Jk=As"),
        ("joker", "9s 9h 4d 4c Jk", "full house, nines full of fours: 9s 9h Jk=9d 4d 4c"),
        ("bug", "9s 9h 4d 4c Jk", "two pair, nines and fours, ace kicker: 9s 9h 4d 4c Jk=As"),
        ("bug", "9s 9h 8d 8c 7h 6h Jk", "straight, ten high: Jk=Ts 9s 8d 7h 6h"),
        ("bug", "As Ah Ad Ac Jk", "five of a kind, aces: As Ah Ad Ac Jk=As"),
        ("bug", "Ks Kh Kd Kc Jk", "four of a kind, kings, ace kicker: Ks Kh Kd Kc Jk=As"),
        ("2,bug", "Jk Jk 2c 2d 5h", "straight flush, nine high: Jk=9h Jk=8h 2c=7h 2d=6h 5h"),
    ];
    for (list, hand, expected) in cases {
        let (wilds, hand) = (wilds(list), cards(hand));
        let five = wilds.best_five(&hand).unwrap().map(|card| card.to_string());
        assert_eq!(format!("{}: {}", wilds.evaluate(&hand).unwrap(), five.join(" ")), expected);
    }
}

#[test]
fn ranks_extend_the_standard_ones() {
    let all = Vec::from_iter((0..=u16::MAX).filter_map(WildRank::from_class));
    assert_eq!((all.len(), all[0], all[7474]), (7475, WildRank::MAX, WildRank::MIN));
    assert!(all.is_sorted_by(|a, b| a > b && a.strength() == b.strength() + 1));
    assert_eq!(all[12].to_string(), "five of a kind, twos");
    for (class, &rank) in (1..).zip(&all[13..]) {
        let standard = HandRank::from_class(class).unwrap();
        assert_eq!((rank.standard(), rank), (Some(standard), standard.into()));
        assert_eq!(rank.to_string(), standard.to_string());
    }
}

#[test]
fn lists_read_and_print() {
    let cases = [
        ("2", "2"),
        ("10, a", "T,A"),
        ("JhJs 2c,2d,2h,2s", "2,Jh,Js"),
        ("Jokers,K♥", "Kh,joker"),
        ("🃏,Jk", "joker"),
        ("BUG,2s", "2s,bug"),
        ("none", "none"),
    ];
    for (list, printed) in cases {
        assert_eq!((wilds(list).to_string(), wilds(printed)), (printed.into(), wilds(list)));
    }
    for (list, start) in [
        (" ,", "no wild card"),
        ("2,1", "\"1\" names"),
        ("22", "\"22\" names"),
        ("[]", "\"[]\" names"),
        ("bug,Jk", "the jokers"),
    ] {
        let error = list.parse::<Wilds>().unwrap_err().to_string();
        assert!(error.starts_with(start), "{list}: {error}");
    }
}

#[test]
fn jokers_in_text() {
    for text in
        ["As Jk Jk", "asjkJK", "Board: As Joker JOKER", "['As', '🃏', '🃟']", "A♠🃏\u{fe0f}joker"]
    {
        assert_eq!(cards(text), deck(54)[51..], "{text}");
    }
    assert_eq!(cards("Flop: Jk")[..], CardOrJoker::JOKERS[..1]);
    assert!(
        ["JKs", "JKo", "Jokers", "Jok"].iter().all(|text| parse_cards(text).any(|it| it.is_err()))
    );
    let error = primehand::parse_hand::<2>("AsJoker").unwrap_err();
    assert_eq!((error.column(), error.length(), error.token()), (3, 5, Some("Joker")));
}

#[test]
fn bad_hands_are_errors() {
    let cases = [
        ("2", "As Ks Qs Js", "a hand has 5 to 7 cards, not 4"),
        ("2", "As 2c Qs 2c Ts", "2c appears twice: as card 2 and as card 4"),
        (
            "2",
            "As Jk Qs Js Ts",
            "card 2 is 52 (Jk): a joker plays only if the wild cards include joker or bug",
        ),
        ("bug", "Jk As Jk Ks Jk", "card 5 is a third joker, but the deck has two"),
    ];
    for (list, hand, message) in cases {
        assert_eq!(wilds(list).evaluate(&cards(hand)).unwrap_err().to_string(), message);
        assert_eq!(wilds(list).best_five(&cards(hand)).unwrap_err().to_string(), message);
    }
    let rows = [
        ("joker", [0, 1, 2, 3, 54], "card 5 is 54, but card indices run from 0 to 51, and the"),
        ("joker", [0, 53, 2, 53, 4], "card 4 is 53 again"),
        ("joker", [52, 53, 52, 1, 4], "card 3 is a third joker"),
        ("joker", [0, 1, 2, 3, 3], "2s appears twice"),
        ("2", [0, 1, 2, 3, 52], "card 5 is 52 (Jk)"),
    ];
    for (list, row, start) in rows {
        let error = wilds(list).eval_indices(&[[4, 5, 6, 7, 8], row], &mut [0; 2]).unwrap_err();
        assert!(error.to_string().starts_with(&format!("row 1: {start}")), "{error}");
    }
}

#[test]
fn batches_agree_and_any_cards_have_a_valid_rank() {
    let (mut rng, deck) = (Rng::with_seed(25), deck(54));
    for wilds in ["none", "2,joker", "K,A,bug"].map(wilds) {
        for _ in 0..100_000 {
            let lowest = rng.usize(..54);
            let hand: [_; 7] = std::array::from_fn(|_| deck[rng.usize(lowest..54)]);
            let (rank, mut strength) = (wilds.eval(&hand), [0]);
            assert!((WildRank::MIN..=WildRank::MAX).contains(&rank), "{hand:?}");
            if wilds.eval_indices(&[hand.map(CardOrJoker::index)], &mut strength).is_ok() {
                assert_eq!((wilds.evaluate(&hand), strength), (Ok(rank), [rank.strength()]));
            }
        }
    }
}
