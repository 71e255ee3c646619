//! Cards, sets and decks.

use crate::{card, hand, set};
use primehand::{Card, CardSet, CardSetIter, Deck, ParseCardError, Rank, Suit};
use primehand::{parse_cards, parse_hand};

#[test]
fn cards_keep_their_numbers_and_names() {
    use {Rank::*, Suit::*};
    let ranks = [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace];
    assert_eq!((Rank::ALL, Suit::ALL), (ranks, [Clubs, Diamonds, Hearts, Spades]));
    for (index, card) in (0u8..).zip(Card::ALL) {
        let (rank, suit) = (usize::from(index / 4), usize::from(index % 4));
        assert_eq!((card.index(), Card::from_index(index)), (index, Some(card)));
        assert_eq!((card.rank() as usize, card.suit() as usize), (rank, suit));
        let name = format!("{}{}", &"23456789TJQKA"[rank..=rank], &"cdhs"[suit..=suit]);
        assert_eq!((card.to_string(), name.parse()), (name.clone(), Ok(card)));
        assert_eq!(format!("{}{}", card.rank(), card.suit()), name);
        assert_eq!(CardSet::from(card).bits(), 1 << (16 * suit + rank));
    }
    assert!(Card::ALL.is_sorted() && Rank::ALL.is_sorted());
    assert_eq!(Card::from_index(52), None);
    assert_eq!((size_of::<Card>(), size_of::<Rank>(), size_of::<Suit>()), (1, 1, 1));

    const ACE: Card = Card::new(Ace, Spades);
    let parts = const { (ACE.index(), ACE.rank(), ACE.suit(), Card::from_index(51), Ace.name()) };
    assert_eq!(parts, (51, Ace, Spades, Some(ACE), "ace"));
}

#[test]
fn cards_are_read_as_people_write_them() {
    for text in ["As Td", "AsTd", "as,10D", "A♠ T♦", "['As', 'Td']"] {
        assert_eq!(parse_hand(text), Ok([card("As"), card("Td")]), "{text}");
    }
    let error: ParseCardError = parse_cards("As Zz").find_map(Result::err).unwrap();
    assert_eq!((error.column(), error.token(), error.repeated_card()), (4, Some("Zz"), None));
    assert_eq!(parse_hand::<2>("As As").unwrap_err().repeated_card(), Some(card("As")));
    assert!(parse_hand::<3>("As Kd").is_err() && "As As".parse::<CardSet>().is_err());
}

#[test]
fn sets_have_their_operators() {
    let (a, b, ace) = (set("As Kd"), set("Kd 2c"), card("As"));
    assert_eq!([a | b, a & b, a ^ b, a - b], ["As Kd 2c", "Kd", "As 2c", "As"].map(set));
    assert_eq!([b | ace, a & ace, a ^ ace, a - ace], ["As Kd 2c", "As", "Kd", "Kd"].map(set));
    let mut changed = a;
    changed |= b;
    changed ^= card("3c");
    changed -= ace;
    changed &= !set("Kd");
    changed.extend([card("4c")]);
    assert_eq!(changed.to_string(), "4c 3c 2c");

    let iterator: CardSetIter = (a | b).into_iter();
    assert_eq!(iterator.len(), 3);
    assert!(iterator.eq(hand::<3>("2c Kd As")));
    assert_eq!(a.iter().collect::<CardSet>(), hand::<2>("As Kd").iter().collect());
    assert_eq!((CardSet::default(), size_of::<CardSet>()), (CardSet::EMPTY, 8));
}

#[test]
fn sets_work_in_constants() {
    const ONE: CardSet = {
        let mut one = CardSet::EMPTY;
        assert!(one.insert(Card::ALL[0]) && one.insert(Card::ALL[1]) && one.remove(Card::ALL[1]));
        assert!(one.contains(Card::ALL[0]) && one.is_disjoint(CardSet::EMPTY) && !one.is_empty());
        one
    };
    let parts = const { (ONE.bits(), CardSet::ALL.len(), CardSet::from_bits(1), ONE.iter()) };
    assert_eq!((parts.0, parts.1, parts.2, parts.3.count()), (1, 52, Some(ONE), 1));
    assert_eq!(CardSet::from_bits(1 << 13), None);
}

#[test]
fn a_deck_runs_out_and_is_reset() {
    let mut deck = Deck::new(1).without(set("As Kd"));
    let dealt: [Card; 49] = deck.deal().unwrap();
    assert_eq!((deck.deal::<2>(), deck.len()), (None, 1));
    assert_eq!(dealt.into_iter().chain(deck.draw()).collect::<CardSet>(), !set("As Kd"));
    assert!(deck.is_empty() && deck.draw().is_none() && deck.draw_with(|| 1).is_none());
    deck.reset();
    assert_eq!(deck.len(), 50);
}
