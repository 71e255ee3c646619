//! Outs against a plain loop over the next cards.

use crate::brute_force::{evaluate, shares};
use crate::cases::live_cards;
use crate::{cards, every_game, has_board};
use fastrand::Rng;
use primehand::CardSet;
use primehand::equity::{Out, outs};
use primehand::games::Game;

#[test]
fn a_plain_loop_agrees_in_every_game() {
    let rng = &mut Rng::with_seed(1);
    // A hand of three-card poker has no card to come.
    let games = every_game().filter(|&game| game != Game::THREE_CARD);
    for game in games.flat_map(|game| [game; 12]) {
        let hole = match game.name() {
            "holdem" | "short-deck" => 2,
            "badugi" => 3,
            _ => rng.usize(4..=6),
        };
        let (players, shown) =
            (rng.usize(2..=4), if has_board(game) { rng.usize(3..=4) } else { 0 });
        let dealt = live_cards(rng, game, 2 + shown + hole * players);
        let (dead, (board, hands)) = (CardSet::from_iter(&dealt[..2]), dealt[2..].split_at(shown));
        let hands = Vec::from_iter(hands.chunks(hole));
        let found = outs(game, &hands, board, dead).unwrap();
        assert_eq!(found.unseen, game.deck() & !CardSet::from_iter(&dealt));

        // The next card goes to the board or, if there is none, to the player in question.
        let after = |next: CardSet, player: usize| {
            let made = Vec::from_iter(hands.iter().enumerate().map(|(seat, &hand)| {
                let [own, common] = [shown == 0 && seat == player, shown > 0]
                    .map(|gets| if gets { next } else { CardSet::EMPTY });
                evaluate(game, own | CardSet::from_iter(hand), common | CardSet::from_iter(board))
            }));
            let share = shares(&Vec::from_iter(&made)).nth(player).unwrap();
            (share, made[player].hand.category)
        };
        for (player, own) in found.players.iter().enumerate() {
            let (mut alone, mut shared) = (Vec::new(), Vec::new());
            for card in found.unseen {
                match after(CardSet::EMPTY | card, player) {
                    (1.0, category) => alone.push((card, category)),
                    (0.0, _) => {}
                    (_, category) => shared.push((card, category)),
                }
            }
            let listed =
                |outs: &[Out]| Vec::from_iter(outs.iter().map(|out| (out.card, out.category)));
            [&mut alone, &mut shared].into_iter().for_each(|list| list.sort_by(|a, b| b.cmp(a)));
            assert_eq!(
                (listed(&own.outs), listed(&own.ties)),
                (alone, shared),
                "{game:?} {dealt:?}"
            );
            assert_eq!(found.leaders.contains(&player), after(CardSet::EMPTY, player).0 > 0.0);
        }
    }
}

#[test]
fn errors_name_the_cause() {
    for (game, hands, board, dead, message) in [
        (Game::HOLDEM, "AhKh QsQc", "", "", "outs need a next card"),
        (Game::HOLDEM, "AhKh QsQc", "7h4h2c3d9s", "", "outs need a next card"),
        (Game::BADUGI, "As2d3h4c 5s6d7h8c", "", "", "outs need a next card"),
        (Game::HOLDEM, "AhKh", "7h4h2c", "", "2 to 10 players, not 1"),
        (Game::HOLDEM, "AhKh QsAh", "7h4h2c", "", "Ah appears twice"),
        (Game::HOLDEM, "AhKh QsQc", "7h4h2c", "Qc", "Qc appears twice"),
        (Game::OMAHA, "AhKh QsQc", "7h4h2c", "", "Omaha takes 4, 5 or 6 hole cards"),
    ] {
        let hands = Vec::from_iter(hands.split(' ').map(cards));
        let error = outs(game, &hands, &cards(board), dead.parse().unwrap()).unwrap_err();
        assert!(error.to_string().contains(message), "{hands:?}: {error}");
    }
}
