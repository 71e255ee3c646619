//! Equity by listing every deal, and ranking every two cards with every three.

use crate::{cards, choices, sized};
use primehand::equity::{Method, Player, Query};
use primehand::games::Game;
use primehand::{Card, CardSet, Category, eval5};

/// A query on a small deck.
pub struct Case {
    pub players: &'static [&'static str],
    pub hole: usize,
    pub board: &'static str,
    /// The cards that are in play, besides the board and the known hands.
    pub live: &'static str,
    pub is_split: bool,
}

/// Fractions of 1, but for the deals.
#[derive(Debug)]
pub struct Truth {
    pub deals: f64,
    pub players: Vec<Own>,
}

#[derive(Clone, Debug, Default)]
pub struct Own {
    pub equity: f64,
    pub win: f64,
    pub tie: f64,
    pub categories: [f64; 10],
}

#[derive(Clone, Copy)]
struct Shown {
    cards: CardSet,
    weight: f64,
    high: primehand::HandRank,
    /// A bit for each rank from the ace up: the less, the better.
    low: Option<u8>,
}

/// The known cards of a player who is written as a hand.
fn known(text: &str) -> CardSet {
    let cards = text.replace('?', "").parse().unwrap_or(CardSet::EMPTY);
    if cards.len() + text.matches('?').count() >= 4 { cards } else { CardSet::EMPTY }
}

impl Case {
    pub fn query(&self, method: Method) -> Query<'static> {
        let board = cards(self.board);
        let known =
            self.players.iter().fold(CardSet::from_iter(&board), |all, text| all | known(text));
        Query::new(self.players.iter().map(|&text| Player::from(text)))
            .game(if self.is_split { Game::OMAHA_HILO } else { Game::OMAHA })
            .hole(self.hole)
            .board(&board)
            .dead(!(known | CardSet::from_iter(cards(self.live))))
            .method(method)
    }

    pub fn truth(&self) -> Truth {
        let live = cards(self.live);
        let hands = |text: &&str| {
            let (range, own): (_, Vec<Card>) =
                (sized(text, self.hole), known(text).iter().collect());
            let hands = choices(&live, self.hole - own.len())
                .into_iter()
                .map(|rest| [rest, own.clone()].concat());
            hands
                .map(|hand| (range.weight(&hand), hand))
                .filter(|hand| hand.0 > 0.0)
                .collect::<Vec<_>>()
        };
        let hands: Vec<_> = self.players.iter().map(hands).collect();
        let mut truth = Truth { deals: 0.0, players: vec![Own::default(); hands.len()] };
        for dealt in choices(&live, 5 - cards(self.board).len()) {
            let board = [cards(self.board), dealt].concat();
            let (used, threes) = (CardSet::from_iter(&board), choices(&board, 3));
            let show = |hands: &Vec<(f64, Vec<Card>)>| {
                let open = hands.iter().filter(|hand| used.is_disjoint(hand.1.iter().collect()));
                open.map(|(weight, hand)| self.show(hand, *weight, &threes)).collect()
            };
            deal(&hands.iter().map(show).collect::<Vec<_>>(), used, &mut Vec::new(), &mut truth);
        }
        for own in &mut truth.players {
            let sums = [&mut own.equity, &mut own.win, &mut own.tie]
                .into_iter()
                .chain(&mut own.categories);
            sums.for_each(|sum| *sum /= truth.deals);
        }
        truth
    }

    fn show(&self, hand: &[Card], weight: f64, threes: &[Vec<Card>]) -> Shown {
        let twos = choices(hand, 2);
        let fives = twos.iter().flat_map(|two| {
            threes.iter().map(|three| [two[0], two[1], three[0], three[1], three[2]])
        });
        let low = |five: [Card; 5]| {
            let ranks =
                five.iter().fold(0u16, |ranks, card| ranks | 1 << ((card.rank() as u8 + 1) % 13));
            u8::try_from(ranks).ok().filter(|ranks| self.is_split && ranks.count_ones() == 5)
        };
        let high = fives.clone().map(|five| eval5(&five)).max().unwrap();
        Shown { cards: hand.iter().collect(), weight, high, low: fives.filter_map(low).min() }
    }
}

fn deal(players: &[Vec<Shown>], used: CardSet, table: &mut Vec<Shown>, truth: &mut Truth) {
    let Some(hands) = players.get(table.len()) else { return settle(table, truth) };
    for hand in hands.iter().filter(|hand| hand.cards.is_disjoint(used)) {
        table.push(*hand);
        deal(players, used | hand.cards, table, truth);
        table.pop();
    }
}

fn settle(table: &[Shown], truth: &mut Truth) {
    let weight: f64 = table.iter().map(|hand| hand.weight).product();
    let high = table.iter().map(|hand| hand.high).max();
    let low = table.iter().filter_map(|hand| hand.low).min();
    let part = |own: &Shown, wins: &dyn Fn(&Shown) -> bool| {
        f64::from(wins(own)) / table.iter().filter(|hand| wins(hand)).count() as f64
    };
    truth.deals += weight;
    for (hand, own) in table.iter().zip(&mut truth.players) {
        let for_high = part(hand, &|hand| Some(hand.high) == high);
        let share =
            (for_high + low.map_or(for_high, |_| part(hand, &|hand| hand.low == low))) / 2.0;
        own.equity += weight * share;
        own.win += weight * f64::from(share == 1.0);
        own.tie += weight * f64::from(share > 0.0 && share < 1.0);
        own.categories
            [Category::ALL.iter().position(|&other| other == hand.high.category()).unwrap()] +=
            weight;
    }
}
