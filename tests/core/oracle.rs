//! The rules of poker by brute force: count, sort, and try every choice of cards.
//!
//! Nothing here calls the library but for a card's index, and nothing is meant to be fast.

use std::cmp::Reverse;

use primehand::{Card, Category};

const ACE: u8 = 14;

/// A way to order hands of up to five cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Standard,
    BackStraight,
    ShortDeck,
    TripsBeatStraight,
    AceToFive,
    DeuceToSeven,
}

/// What a hand is worth under one [`Order`]: greater is stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Worth {
    tier: i8,
    faces: [i8; 5],
}

/// 2 to 14, or 1 to 13 where aces are low.
pub fn face(card: Card, aces_low: bool) -> u8 {
    match card.index() / 4 + 2 {
        ACE if aces_low => 1,
        face => face,
    }
}

pub fn suit(card: Card) -> u8 {
    card.index() % 4
}

/// Every choice of `K` of the cards.
pub fn choices<const K: usize>(cards: &[Card]) -> impl Iterator<Item = [Card; K]> {
    (0..1u32 << cards.len()).filter(|chosen| chosen.count_ones() as usize == K).map(|chosen| {
        let mut places = (0..cards.len()).filter(|place| chosen >> place & 1 == 1);
        std::array::from_fn(|_| cards[places.next().unwrap()])
    })
}

impl Order {
    /// The category of one to five cards, and their faces from the most significant, then zeros.
    pub fn read(self, cards: &[Card]) -> (Category, [u8; 5]) {
        let aces_low = self == Self::AceToFive;
        let mut groups = [(0, 0); 5];
        for (group, &card) in groups.iter_mut().zip(cards) {
            let copies = cards.iter().filter(|&&other| face(other, false) == face(card, false));
            *group = (copies.count(), face(card, aces_low));
        }
        groups.sort_by_key(|&group| Reverse(group));
        let mut faces = groups.map(|(_, face)| face);

        let runs_count = cards.len() == 5 && !aces_low;
        let flush = runs_count && cards.iter().all(|&card| suit(card) == suit(cards[0]));
        let ace_plays_low = match self {
            Self::Standard | Self::BackStraight => faces == [ACE, 5, 4, 3, 2],
            Self::ShortDeck | Self::TripsBeatStraight => faces == [ACE, 9, 8, 7, 6],
            Self::AceToFive | Self::DeuceToSeven => false,
        };
        let straight =
            runs_count && (ace_plays_low || faces.windows(2).all(|two| two[0] == two[1] + 1));
        if ace_plays_low {
            faces.rotate_left(1);
        }

        let category = match groups.map(|(copies, _)| copies) {
            _ if straight && flush && faces[0] == ACE => Category::RoyalFlush,
            _ if straight && flush => Category::StraightFlush,
            _ if straight => Category::Straight,
            _ if flush => Category::Flush,
            [4, ..] => Category::FourOfAKind,
            [3, 3, 3, 2, 2] => Category::FullHouse,
            [3, ..] => Category::ThreeOfAKind,
            [2, 2, 2, 2, _] => Category::TwoPair,
            [2, ..] => Category::OnePair,
            _ => Category::HighCard,
        };
        (category, faces)
    }

    /// The categories from the lowest to the highest.
    fn ladder(self) -> [Category; 10] {
        use Category::*;
        let [a, b, c, d] = match self {
            Self::ShortDeck => [ThreeOfAKind, Straight, FullHouse, Flush],
            Self::TripsBeatStraight => [Straight, ThreeOfAKind, FullHouse, Flush],
            _ => [ThreeOfAKind, Straight, Flush, FullHouse],
        };
        [HighCard, OnePair, TwoPair, a, b, c, d, FourOfAKind, StraightFlush, RoyalFlush]
    }

    /// The worth of one to five cards, all of which play.
    pub fn worth(self, cards: &[Card]) -> Worth {
        let (category, mut faces) = self.read(cards);
        if self == Self::BackStraight && faces == [5, 4, 3, 2, ACE] {
            // Below A-K-Q-J-T and above K-Q-J-T-9.
            faces = [ACE, 5, 4, 3, 2];
        }
        let tier = self.ladder().iter().position(|&step| step == category).unwrap() as i8;
        let sign = if matches!(self, Self::AceToFive | Self::DeuceToSeven) { -1 } else { 1 };
        Worth { tier: sign * tier, faces: faces.map(|face| sign * face as i8) }
    }

    /// The best five of five cards or more.
    pub fn best(self, cards: &[Card]) -> [Card; 5] {
        choices(cards).max_by_key(|five| self.worth(five)).unwrap()
    }
}

/// Every hand of two hole cards and three of the board.
pub fn two_and_three(hole: &[Card], board: &[Card]) -> impl Iterator<Item = [Card; 5]> {
    choices(hole).flat_map(|[a, b]| choices(board).map(move |[c, d, e]| [a, b, c, d, e]))
}

/// The worth of five cards as a low, if they are five different faces of eight or less.
pub fn eight_or_better(five: &[Card; 5]) -> Option<Worth> {
    let (category, faces) = Order::AceToFive.read(five);
    (category == Category::HighCard && faces[0] <= 8).then(|| Order::AceToFive.worth(five))
}

/// The category of three cards in three-card poker, and their worth.
pub fn three_card(cards: &[Card]) -> (Category, Worth) {
    use Category::*;
    let (groups, mut faces) = Order::Standard.read(cards);
    if faces == [ACE, 3, 2, 0, 0] {
        faces = [3, 2, 1, 0, 0];
    }
    let straight = faces[0] == faces[1] + 1 && faces[1] == faces[2] + 1;
    let category = match (straight, cards.iter().all(|&card| suit(card) == suit(cards[0]))) {
        (true, true) => StraightFlush,
        (true, false) => Straight,
        (false, true) => Flush,
        (false, false) => groups,
    };
    let ladder = [HighCard, OnePair, Flush, Straight, ThreeOfAKind, StraightFlush];
    let tier = ladder.iter().position(|&step| step == category).unwrap() as i8;
    (category, Worth { tier, faces: faces.map(|face| face as i8) })
}

/// How many cards play in badugi, and their worth: greater is stronger.
pub fn badugi(cards: &[Card]) -> (usize, Worth) {
    let clash = |a: Card, b: Card| face(a, true) == face(b, true) || suit(a) == suit(b);
    let subsets = (1..1 << cards.len()).map(|chosen| {
        let places = (0..cards.len()).filter(|place| chosen >> place & 1 == 1);
        places.map(|place| cards[place]).collect::<Vec<_>>()
    });
    subsets
        .filter(|subset| subset.iter().all(|&a| subset.iter().all(|&b| a == b || !clash(a, b))))
        .map(|subset| (subset.len(), Order::AceToFive.worth(&subset)))
        .max()
        .unwrap()
}
