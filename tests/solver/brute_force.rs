//! Every combo against every other, one pair at a time.

use fastrand::Rng;
use primehand::games::{Game, Rules};
use primehand::rankings::{BackStraight, Ranked, ShortDeck, Standard, TripsBeatStraight};
use primehand::{Card, CardSet, Combo};

pub fn games() -> [Game; 4] {
    [
        Game::HOLDEM,
        Game::HOLDEM.with_rules(Rules::BackStraight).unwrap(),
        Game::SHORT_DECK,
        Game::SHORT_DECK.with_rules(Rules::TripsBeatStraight).unwrap(),
    ]
}

pub fn cards(text: &str) -> Vec<Card> {
    text.split_whitespace().map(|card| card.parse().unwrap()).collect()
}

/// A board with at least `suited` cards of one suit, and the rest from `ranks` of the ranks.
pub fn board(rng: &mut Rng, game: Game, suited: usize, ranks: usize) -> [Card; 5] {
    let mut deck: Vec<Card> = game.deck().iter().collect();
    rng.shuffle(&mut deck);
    let of_suit = deck.iter().filter(|card| card.suit() == deck[0].suit());
    let of_suit: Vec<Card> = of_suit.copied().collect();
    let is_wanted = |card: &&Card| {
        !of_suit[..suited].contains(card)
            && of_suit.iter().take(ranks).any(|other| other.rank() == card.rank())
    };
    let all = of_suit[..suited].iter().chain(deck.iter().filter(is_wanted));
    all.take(5).copied().collect::<Vec<_>>().try_into().unwrap()
}

/// 0 where a combo is blocked.
pub fn strengths(game: Game, board: &[Card]) -> Vec<u16> {
    let number = games().iter().position(|&other| other == game).unwrap();
    let strength = |combo: &Combo| {
        let cards = [&combo.cards()[..], board].concat();
        match number {
            0 => Ranked::<Standard>::evaluate(&cards).map(Ranked::strength),
            1 => Ranked::<BackStraight>::evaluate(&cards).map(Ranked::strength),
            2 => Ranked::<ShortDeck>::evaluate(&cards).map(Ranked::strength),
            _ => Ranked::<TripsBeatStraight>::evaluate(&cards).map(Ranked::strength),
        }
    };
    Combo::ALL.iter().map(|combo| strength(combo).unwrap_or(0)).collect()
}

/// What one combo beats, ties and can meet. Nothing is subtracted, so nothing cancels.
pub fn against(strengths: &[u16], weights: &[f64], hero: usize) -> [f64; 3] {
    let (mut sums, held) = ([0.0; 3], CardSet::from(Combo::ALL[hero]));
    for (other, &combo) in Combo::ALL.iter().enumerate() {
        if strengths[hero] != 0 && strengths[other] != 0 && held.is_disjoint(combo.into()) {
            sums[0] += if strengths[hero] > strengths[other] { weights[other] } else { 0.0 };
            sums[1] += if strengths[hero] == strengths[other] { weights[other] } else { 0.0 };
            sums[2] += weights[other];
        }
    }
    sums
}

/// Weights of one of six kinds, with powers of ten up to `reach` either side of 1.
pub fn weights(rng: &mut Rng, kind: usize, reach: i32) -> Vec<f64> {
    let heavy = Card::ALL[rng.usize(16..52)];
    let weight = |combo: &Combo| match kind % 6 {
        0 => rng.f64(),
        1 => rng.f64() * 10f64.powi(rng.i32(-reach..reach)),
        2 if combo.cards().contains(&heavy) => rng.f64() * 1e6,
        2 => rng.f64() * 1e-20,
        3 if rng.usize(..100) == 0 => rng.f64() * 10f64.powi(rng.i32(-reach..reach)),
        4 => f64::from(rng.u8(..5)),
        5 => rng.f64() * 10f64.powi(-reach - 12),
        _ => 0.0,
    };
    Combo::ALL.iter().map(weight).collect()
}
