//! The oracle: every board, every deal of the hands, and a showdown for each.

use crate::cases::Case;
use primehand::equity::Report;
use primehand::games::{Evaluation, Game};
use primehand::{Card, CardSet};
use std::collections::{BTreeMap, HashMap};

/// Every way to add `count` of these cards to those held.
pub fn completions(held: CardSet, count: usize, cards: &[Card]) -> Vec<CardSet> {
    if count == 0 {
        return vec![held];
    }
    (0..cards.len()).flat_map(|at| completions(held | cards[at], count - 1, &cards[..at])).collect()
}

pub fn evaluate(game: Game, hole: CardSet, board: CardSet) -> Evaluation {
    game.evaluate(&Vec::from_iter(hole), &Vec::from_iter(board)).unwrap()
}

/// Each player's share of the pot. If there is a low, it takes half.
pub fn shares(hands: &[&Evaluation]) -> impl Iterator<Item = f64> {
    let part = |score: fn(&Evaluation) -> Option<u32>| {
        let best = hands.iter().filter_map(|hand| score(hand)).max()?;
        let winners = hands.iter().filter(|hand| score(hand) == Some(best)).count();
        Some(move |hand| f64::from(score(hand) == Some(best)) / winners as f64)
    };
    let high = part(|hand| Some(hand.hand.score())).unwrap();
    let low = part(|hand| Some(hand.low.as_ref()?.score()));
    hands.iter().map(move |&hand| low.map_or(high(hand), |low| (high(hand) + low(hand)) / 2.0))
}

/// Sums over weighted deals.
#[derive(Clone, Copy, Default)]
struct Sums {
    deals: f64,
    wins: f64,
    ties: f64,
    shares: f64,
}

impl Sums {
    fn add(&mut self, other: Self) {
        self.deals += other.deals;
        self.wins += other.wins;
        self.ties += other.ties;
        self.shares += other.shares;
    }
}

/// One player's sums: in all, by category and by hand.
#[derive(Clone, Default)]
pub struct Expected {
    all: Sums,
    categories: HashMap<&'static str, Sums>,
    hands: BTreeMap<u64, Sums>,
}

/// A hand that a player may hold with the board at hand.
struct Choice {
    cards: CardSet,
    weight: f64,
    evaluation: Evaluation,
}

pub fn enumerate(case: &Case) -> Vec<Expected> {
    let mut expected = vec![Expected::default(); case.hands.len()];
    for board in case.boards() {
        let choices = |hands: &Vec<(CardSet, f64)>| {
            let live = hands.iter().filter(|hand| hand.0.is_disjoint(board | case.dead));
            live.map(|&(cards, weight)| Choice {
                cards,
                weight,
                evaluation: evaluate(case.game, cards, board),
            })
            .collect()
        };
        let choices: Vec<Vec<Choice>> = case.hands.iter().map(choices).collect();
        let mut sums: Vec<_> = choices.iter().map(|own| vec![Sums::default(); own.len()]).collect();
        deal(&choices, &mut Vec::new(), CardSet::EMPTY, &mut sums);

        for ((player, choices), sums) in expected.iter_mut().zip(&choices).zip(sums) {
            for (choice, sums) in choices.iter().zip(sums).filter(|(_, sums)| sums.deals > 0.0) {
                player.all.add(sums);
                player.categories.entry(choice.evaluation.hand.category).or_default().add(sums);
                player.hands.entry(choice.cards.bits()).or_default().add(sums);
            }
        }
    }
    expected
}

/// Tries each choice of the next player, and holds the showdown once all have chosen.
fn deal(choices: &[Vec<Choice>], chosen: &mut Vec<usize>, used: CardSet, sums: &mut [Vec<Sums>]) {
    if let Some(next) = choices.get(chosen.len()) {
        for (at, choice) in next.iter().enumerate().filter(|(_, own)| used.is_disjoint(own.cards)) {
            chosen.push(at);
            deal(choices, chosen, used | choice.cards, sums);
            chosen.pop();
        }
        return;
    }
    let dealt = || choices.iter().zip(&*chosen).map(|(choices, &at)| &choices[at]);
    let deals: f64 = dealt().map(|choice| choice.weight).product();
    let hands: Vec<&Evaluation> = dealt().map(|choice| &choice.evaluation).collect();
    for ((sums, &at), share) in sums.iter_mut().zip(&*chosen).zip(shares(&hands)) {
        let [wins, ties] = [share == 1.0, 0.0 < share && share < 1.0].map(f64::from);
        sums[at].add(Sums { deals, wins: deals * wins, ties: deals * ties, shares: deals * share });
    }
}

/// Asserts that the report has these figures, and those by category and combo if they are wanted.
pub fn compare(report: &Report, expected: &[Expected], details: [bool; 2], case: &Case) {
    let close = |what: &str, found: f64, wanted: f64| {
        assert!((found - wanted).abs() < 1e-9, "{what} is {found}, not {wanted}, in {case}");
    };
    assert_eq!((report.trials, report.players.len()), (None, expected.len()));
    for (player, Expected { all, categories, hands }) in report.players.iter().zip(expected) {
        close("the ratio of deals", report.deals / all.deals, 1.0);
        close("equity", player.equity, all.shares / all.deals);
        close("win", player.win, all.wins / all.deals);
        close("tie", player.tie, all.ties / all.deals);
        assert_eq!(player.std_error, None);

        let total = player.categories.iter().map(|category| category.1).sum();
        close("the sum of the categories", total, f64::from(details[0]));
        for &(name, made) in &player.categories {
            close(name, made, categories.get(name).map_or(0.0, |sums| sums.deals / all.deals));
        }

        assert_eq!(player.combos.len(), if details[1] { hands.len() } else { 0 }, "{case}");
        for combo in &player.combos {
            let sums = hands[&CardSet::from_iter(combo.cards).bits()];
            close("a combo's equity", combo.equity, sums.shares / sums.deals);
            close("the ratio of its frequency", combo.frequency * all.deals / sums.deals, 1.0);
        }
    }
}
