//! A query reaches only the cheapest engine, so here all that apply are held to each other.

use super::*;
use crate::equity::{Query, Report};
use crate::games::Game;
use crate::parse_cards;
use std::vec::Vec;

/// Every number in a report, those that count deals as fractions of `deals`.
fn figures(report: &Report, deals: f64) -> Vec<f64> {
    let mut figures = std::vec![report.deals / deals];
    for player in &report.players {
        figures.extend([player.equity, player.win, player.tie]);
        figures.extend([player.high, player.low, player.expected_payout].into_iter().flatten());
        figures.extend(player.lows.iter().map(|low| low.1));
        figures.extend(player.categories.iter().map(|category| category.1));
        figures.extend(player.combos.iter().flat_map(|combo| [combo.frequency, combo.equity]));
    }
    for next in &report.next_cards {
        figures.extend(next.equities.iter().chain([&next.chance]));
    }
    figures
}

#[test]
fn the_engines_agree_however_their_work_is_cut() {
    for (game, players, board, next_cards, engines) in [
        (Game::HOLDEM, "AsKs,AhAd:0.3 AsQd,7h7c:1e-9", "", false, 3),
        (Game::HOLDEM, "QQ+,AKs:0.3 JJ+:0.5,AhQh,76s", "Kh7h2c", false, 3),
        (Game::HOLDEM, "QQ+,AKs:0.3 JJ+:0.5,AhQh,76s", "Kh7h2c", true, 3),
        (Game::HOLDEM, "QQ+,AKs JJ+,76s", "Kh7h2h", true, 3),
        (Game::HOLDEM, "As? random", "Kh7h2c2d", true, 3),
        (Game::HOLDEM, "15% random", "Kh7h2c2d3h", false, 3),
        (Game::SHORT_DECK, "AK,99:0.1 T9,AA", "Kh7h6c", true, 3),
        (Game::HOLDEM, "AK AQs,KK:0.2 AhJh,77 Ts?", "Kh7h2c9s", false, 2),
        (Game::HOLDEM, "AKs AsQs,KK:0.2 AhJh,77", "Kh7h2c", true, 2),
        (Game::SHORT_DECK, "AhKh QsQc 9h8h 7c7d", "", false, 2),
        #[cfg(feature = "omaha")]
        (Game::OMAHA, "AhKhJd? QsQcJsTc 9h8h7c6c As???", "Kd7h2h3c5h", false, 3),
        #[cfg(feature = "omaha")]
        (Game::OMAHA_HILO, "Ah3h4s? As??? 2s8h7c6c", "Kd7h2h3c5h", false, 2),
        #[cfg(feature = "omaha")]
        (Game::OMAHA_HILO, "Ah3h4s? As???", "Kd7h2h3c5h", false, 3),
    ] {
        let board: Vec<_> = parse_cards(board).map(Result::unwrap).collect();
        let query = Query::new(players.split(' ')).game(game).board(&board).next_cards(next_cards);
        let bets = [4, 1, 3, 2].into_iter().take(players.split(' ').count());
        let query = query.bets(bets).categories(true).combos(game.usual_hole() == 2);
        let scenario = finish(query.scenario()).unwrap();
        let plans: Vec<Plan> =
            OFFERS.iter().filter_map(|offer| finish(offer.plan(&scenario))).collect();
        assert_eq!(plans.len(), engines, "{players}");

        let mut reports = Vec::new();
        for mut plan in plans {
            for wanted in [1, 7, 300] {
                plan.jobs = plan.engine.parts(wanted);
                reports.push(Report::new(&scenario, &plan.count_all(&scenario, &|| false)));
            }
        }
        let expected = figures(&reports[0], reports[0].deals);
        for (place, report) in reports.iter().enumerate() {
            let found = figures(report, reports[0].deals);
            assert_eq!(found.len(), expected.len(), "{players}, report {place}");
            for (found, expected) in found.iter().zip(&expected) {
                assert!((found - expected).abs() < 1e-9, "{players}, report {place}");
            }
        }
    }
}
