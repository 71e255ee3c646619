//! Omaha, short deck and razz, against `aya_poker`.

use crate::deals::{assert_same_order, convert, each, random};
use crate::race::Race;
use crate::rivals::aya;
use aya_poker::base::Hand;
use criterion::Criterion;
use primehand::rankings::{AceToFive, Ranked, Ranking, ShortDeck};
use primehand::{Card, CardSet, Rank, omaha};

const HANDS: usize = 200_000;

fn seven<R: Ranking, T: Ord>(
    criterion: &mut Criterion,
    name: &str,
    dead: CardSet,
    rank: impl Fn(&Hand) -> T + Copy,
) {
    let hands = random::<7>(HANDS, dead);
    let for_aya = convert(&hands, aya::card);
    let aya_rank = |cards: &[_; 7]| rank(&aya::hand(cards));
    assert_same_order(
        "aya_poker",
        &Vec::from_iter(hands.iter().map(Ranked::<R>::eval7)),
        &for_aya,
        aya_rank,
    );
    Race::new(name, HANDS)
        .with("primehand", each(&hands, Ranked::<R>::eval7))
        .with("aya_poker", each(&for_aya, aya_rank))
        .run(criterion);
}

pub fn run(criterion: &mut Criterion) {
    let low_cards = Card::ALL.into_iter().filter(|card| card.rank() < Rank::Six).collect();
    seven::<ShortDeck, _>(criterion, "short deck", low_cards, aya_poker::short_deck_rank);
    seven::<AceToFive, _>(criterion, "razz", CardSet::EMPTY, aya_poker::ace_five_rank);

    let deals = random::<9>(HANDS, CardSet::EMPTY);
    let for_aya = convert(&deals, aya::card);
    let our_rank = |&[a, b, c, d, ref board @ ..]: &[Card; 9]| omaha::eval(&[a, b, c, d], board);
    let aya_rank =
        |cards: &[_; 9]| aya_poker::omaha_rank(&aya::hand(&cards[..4]), &aya::hand(&cards[4..]));
    assert_same_order("aya_poker", &Vec::from_iter(deals.iter().map(our_rank)), &for_aya, aya_rank);
    Race::new("Omaha", HANDS)
        .with("primehand", each(&deals, our_rank))
        .with("aya_poker", each(&for_aya, aya_rank))
        .run(criterion);
}
