//! Seeded random patterns, of the forms that `openpql-range-parser` reads too, against its matcher.
//! That takes no hands of six cards.

use fastrand::Rng;
use openpql_prelude::Card as TheirCard;
use openpql_range_parser::RangeChecker;
use primehand::range::omaha::OmahaRange;
use primehand::{Card, CardSet};

const PATTERNS: usize = 600;
const HANDS: usize = 500;

type Matcher = Box<dyn Fn(&[TheirCard]) -> bool>;

pub fn check() {
    let theirs = Card::ALL.map(|card| card.to_string().parse::<TheirCard>().expect("it is a card"));
    let (mut random, mut compared, mut matched) = (Rng::with_seed(14), 0, 0);
    for case in 0..PATTERNS {
        let hole = 4 + case % 2;
        // The last operator keeps the text from being read as one hand.
        let text = format!("({}):*", pattern(&mut random, hole, 2));
        let Ok(range) = OmahaRange::parse(&text, hole).inspect_err(|error| {
            let message = error.to_string();
            assert!(message.contains("no hand") || message.contains("twice"), "{text}: {error}");
        }) else {
            continue;
        };
        let matcher = their_matcher(&text, hole);
        // Random hands seldom match a narrow pattern, so some of its own are tried too.
        let own = range.hands(CardSet::EMPTY).step_by(range.len().div_ceil(HANDS));
        let mut hands: Vec<Vec<Card>> = own.map(|(hand, _)| hand.iter().collect()).collect();
        hands.extend((0..HANDS).map(|_| random.choose_multiple(Card::ALL, hole)));
        for hand in hands {
            let cards: Vec<TheirCard> =
                hand.iter().map(|card| theirs[usize::from(card.index())]).collect();
            let is_in = range.weight(&hand) > 0.0;
            assert_eq!(is_in, matcher(&cards), "{text}: {hand:?}");
            (compared, matched) = (compared + 1, matched + usize::from(is_in));
        }
    }
    assert!(compared > PATTERNS * HANDS);
    println!("openpql-range-parser agrees on {compared} hands, of which {matched} match");
}

fn their_matcher(text: &str, hole: usize) -> Matcher {
    macro_rules! of_size {
        ($hole:literal) => {{
            let checker = RangeChecker::<$hole, false>::from_src(text);
            let checker = checker.unwrap_or_else(|error| panic!("{text}: {error:?}"));
            Box::new(move |hand| checker.is_satisfied(hand))
        }};
    }
    match hole {
        4 => of_size!(4),
        _ => of_size!(5),
    }
}

fn pick<'a>(random: &mut Rng, words: &'a str) -> &'a str {
    let words: Vec<&str> = words.split('|').collect();
    words[random.usize(..words.len())]
}

fn pattern(random: &mut Rng, hole: usize, depth: usize) -> String {
    if depth > 0 && random.u8(..4) > 0 {
        let [left, right] = [(); 2].map(|()| pattern(random, hole, depth - 1));
        let joined = format!("{left}{}{right}", pick(random, ",|,|:|!"));
        return if random.bool() { format!("({joined})") } else { joined };
    }
    if random.u8(..5) == 0 {
        return pick(random, "JJ+|66-|99-77|JT98-8765|T9+|Q86-|9s8s+|Kh9-8h4|[JJ+]A|[T9-54][KK+]")
            .into();
    }
    let size = random.usize(1..=hole);
    let card = |_| match random.u8(..5) {
        0 => pick(random, "[A,K]|[T+]|[6-]|[Q-9]|[As,h]|[2,3d,c]|[Ts+]").into(),
        _ => format!(
            "{}{}",
            pick(random, "A|A|K|Q|J|7|2|R|R|O|N|*|*"),
            pick(random, "|||||x|x|y|z|s|h")
        ),
    };
    (0..size).map(card).collect()
}
