//! The cards that play, and their order.

use fastrand::Rng;
use primehand::CardSet;
use primehand::rankings::*;

use crate::oracle::{Order, face};
use crate::patterns::deck;
use crate::support::{cards, deal, game};

#[test]
fn they_are_five_of_the_cards_with_the_hands_rank_the_most_significant_first() {
    fn check<R: Ranking>(order: Order) {
        let mut rng = Rng::with_seed(1);
        for size in (5..=7).cycle().take(150_000) {
            let cards = deal(&mut rng, deck(order), size);
            let five = Ranked::<R>::best_five(&cards).unwrap();
            assert_eq!(
                (CardSet::from_iter(five) & CardSet::from_iter(&cards)).len(),
                5,
                "{cards:?}"
            );
            assert_eq!(Ranked::evaluate(&cards), Ok(Ranked::<R>::eval5(&five)), "{cards:?}");
            let faces = five.map(|card| face(card, order == Order::AceToFive));
            assert_eq!(faces, order.read(&five).1, "{cards:?}");
        }
    }
    check::<Standard>(Order::Standard);
    check::<BackStraight>(Order::BackStraight);
    check::<ShortDeck>(Order::ShortDeck);
    check::<TripsBeatStraight>(Order::TripsBeatStraight);
    check::<AceToFive>(Order::AceToFive);
    check::<DeuceToSeven>(Order::DeuceToSeven);
}

#[test]
fn cases_that_evaluators_get_wrong() {
    for (name, hole, board, best, category) in [
        ("holdem", "Ad 2c 3s 4h 5d", "", "5432A", "straight"),
        ("holdem", "Ad 3c 4s 5h 6d", "", "A6543", "high card"),
        ("holdem", "Qd Kc As 2h 3d", "", "AKQ32", "high card"),
        ("holdem", "As 8s 7s 5s 4s 3s 2s", "", "5432A", "straight flush"),
        ("holdem", "Qs Qh 9s 9h 3s 3h 3d", "", "333QQ", "full house"),
        ("holdem", "8s 8h 8d 5s 5h 5c Ah", "", "88855", "full house"),
        ("holdem", "Js As Ah 7s Qs 4s Ts", "", "AQJT7", "flush"),
        ("holdem", "9d Ts Js Qs Ks 2s 4s", "", "KQJT4", "flush"),
        ("holdem", "4c 4s 8h 8d 7c 7h 5d", "", "88775", "two pair"),
        ("holdem", "9c 9s 8h 8d 7c 7h 2d", "", "99887", "two pair"),
        ("holdem", "6c 6s 6h 6d 3c 3h Kd", "", "6666K", "four of a kind"),
        ("holdem", "Ac 2d 3h 4s 5c 6d 7h", "", "76543", "straight"),
        ("holdem back-straight", "Ac 2d 3h 4s 5c 6d 7h", "", "5432A", "straight"),
        ("omaha", "Qh Js 8d 7c", "Ah Kh 9h 5h 2c", "AKQJ9", "high card"),
        ("omaha", "Ah Kh 5c 7d", "Th 7c 8s 4h 2d", "77AT8", "one pair"),
        ("short-deck", "Ad 6c 7s 8h 9d", "", "9876A", "straight"),
        ("short-deck", "9c 9d 9h 8s 7c 6d Ts", "", "T9876", "straight"),
        ("short-deck trips-beat-straight", "9c 9d 9h 8s 7c 6d Ts", "", "999T8", "three of a kind"),
        ("razz", "As 2s 3s 4s 5s Kd Kh", "", "5432A", "high card"),
        ("deuce-to-seven", "Ad 5c 4s 3h 2d", "", "A5432", "high card"),
        ("deuce-to-seven", "2s 3s 4s 5s 7s 6d 9h", "", "76432", "high card"),
        ("three-card", "As 2d 3h", "", "32A", "straight"),
        ("three-card", "Qs As Ks", "", "AKQ", "straight flush"),
        ("three-card", "2s As Kd", "", "AK2", "high card"),
        ("three-card", "2s As 2d", "", "22A", "one pair"),
        ("best-five", "Ah Kh 9h 7h 2h Ac Ad Kc", "", "AAAKK", "full house"),
        ("best-five", "9c 9d 9s", "Ah Kh 9h 7h 2h", "9999A", "four of a kind"),
        ("best-five", "Ac Kc 9c 7c 2c As Ks 9s 7s 3s", "", "AK973", "flush"),
        ("best-five", "Ac Kc Qc Jc 9c As 2s 3s 4s 5s", "", "5432A", "straight flush"),
        ("best-five", "2c 2d 2h 2s 3c 3d 3h 3s", "", "33332", "four of a kind"),
        ("best-five", "Kc Kd 9h 9s 4c 4d 2h 2s", "", "KK994", "two pair"),
        ("badugi", "As 2s 3d 3h", "", "3A", "two cards"),
    ] {
        let played = game(name).evaluate(&cards(hole), &cards(board)).unwrap().hand;
        let ranks: String = played.best.iter().map(|card| card.rank().to_string()).collect();
        assert_eq!((&*ranks, played.category), (best, category), "{name}: {hole}");
    }
}
