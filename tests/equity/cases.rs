//! Seeded random queries, small enough for brute force.

use crate::brute_force::completions;
use crate::has_board;
use fastrand::Rng;
use primehand::equity::{Player, Query};
use primehand::games::Game;
use primehand::range::{Range, StartingHand};
use primehand::{Card, CardSet};
use std::fmt;

/// How much is known of a player's cards.
#[derive(Clone, Copy)]
pub enum Seat {
    /// All but this many.
    Hiding(usize),
    /// A range of about this many combos, chosen one by one.
    Combos(usize, Weights),
    /// A range of about this many whole starting hands.
    Hands(usize, Weights),
}

#[derive(Clone, Copy)]
pub enum Weights {
    Full,
    Mixed,
    /// From 1 down to the least that is allowed.
    Uneven,
}

impl Weights {
    fn draw(self, rng: &mut Rng) -> f64 {
        match self {
            Self::Full => 1.0,
            Self::Mixed => 0.01 + 0.99 * rng.f64(),
            Self::Uneven => 0.1f64.powi(rng.i32(0..20)),
        }
    }
}

pub struct Case {
    pub game: Game,
    pub board: Vec<Card>,
    pub dead: CardSet,
    /// The hands that each player may hold, and their weights.
    pub hands: Vec<Vec<(CardSet, f64)>>,
    texts: Vec<String>,
}

impl Case {
    /// Deals `hole` cards to each seat and shows `board` cards. Besides the cards that a whole deal
    /// takes, `spare` are live and the rest are dead. Each range holds the hand that was dealt, so
    /// that a deal exists.
    pub fn new(
        rng: &mut Rng,
        game: Game,
        seats: &[Seat],
        [hole, board, spare]: [usize; 3],
    ) -> Self {
        let whole_board = if has_board(game) { 5 } else { 0 };
        let live = live_cards(rng, game, whole_board + hole * seats.len() + spare);
        let dead = game.deck() & !CardSet::from_iter(&live);
        let (mut hands, mut texts) = (Vec::new(), Vec::new());
        for (&seat, dealt) in seats.iter().zip(live[whole_board..].chunks(hole)) {
            let (own, text) = match seat {
                Seat::Hiding(hidden) => hiding(dealt, hidden, &live[board..]),
                Seat::Combos(count, weights) | Seat::Hands(count, weights) => {
                    let mut combos = vec![([dealt[0], dealt[1]], weights.draw(rng))];
                    for _ in 0..count {
                        let two = rng.choose_multiple(live.iter().copied(), 2);
                        let (two, weight) = ([two[0], two[1]], weights.draw(rng));
                        combos.push((two, weight));
                        if let Seat::Hands(..) = seat {
                            let hand = StartingHand::of(two).unwrap();
                            combos.extend(hand.combos().map(|cards| (cards, weight)));
                        }
                    }
                    let range = Range::from_combos(combos).unwrap();
                    let own = range.iter().map(|(two, weight)| (CardSet::from_iter(two), weight));
                    (own.collect(), range.to_string())
                }
            };
            hands.push(own);
            texts.push(text);
        }
        Self { game, board: live[..board].into(), dead, hands, texts }
    }

    pub fn query<'a>(&self) -> Query<'a> {
        let players = self.texts.iter().map(Player::from);
        Query::new(players).game(self.game).board(&self.board).dead(self.dead)
    }

    /// Every whole board that spares the cards which a player is sure to hold.
    pub fn boards(&self) -> Vec<CardSet> {
        let shown = CardSet::from_iter(&self.board);
        let sure =
            |own: &Vec<(CardSet, f64)>| own.iter().fold(CardSet::ALL, |all, hand| all & hand.0);
        let gone = self.hands.iter().map(sure).fold(shown | self.dead, |gone, cards| gone | cards);
        let to_come = if has_board(self.game) { 5 - shown.len() } else { 0 };
        completions(shown, to_come, &Vec::from_iter(self.game.deck() & !gone))
    }
}

/// Cards in random order: any, or few ranks for ties and lows, or few suits for flushes.
pub fn live_cards(rng: &mut Rng, game: Game, count: usize) -> Vec<Card> {
    let mut deck = Vec::from_iter(game.deck());
    rng.shuffle(&mut deck);
    match (rng.u8(..4), rng.u8(..13)) {
        (0, _) => deck.sort_by_key(|card| (card.rank() as u8 + 1) % 13),
        (1, turn) => deck.sort_by_key(|card| (card.rank() as u8 + turn) % 13),
        (2, turn) => deck.sort_by_key(|card| (card.suit() as u8 + turn) % 4 / 2),
        _ => {}
    }
    deck.truncate(count);
    rng.shuffle(&mut deck);
    deck
}

fn hiding(dealt: &[Card], hidden: usize, live: &[Card]) -> (Vec<(CardSet, f64)>, String) {
    let known = CardSet::from_iter(&dealt[hidden..]);
    let hands = completions(known, hidden, &Vec::from_iter(CardSet::from_iter(live) & !known));
    let text = Vec::from_iter(known).iter().map(Card::to_string).collect::<String>();
    (hands.into_iter().map(|hand| (hand, 1.0)).collect(), text + &"?".repeat(hidden))
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}, {:?} on {:?}, dead {}", self.game, self.texts, self.board, self.dead)
    }
}
