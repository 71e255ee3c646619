//! Expected payouts, the halves of hi-lo and the lows, against brute force.

use crate::brute_force::{evaluate, shares};
use crate::cases::Seat::{Combos, Hands, Hiding};
use crate::cases::Weights::Mixed;
use crate::cases::{Case, Seat};
use crate::{cards, every_game, has_board, query};
use fastrand::Rng;
use primehand::equity::{Method, Query, equity_many};
use primehand::games::{Evaluation, Game};
use primehand::{Card, CardSet};
use std::collections::{BTreeMap, HashMap};

#[derive(Debug)]
struct Chips {
    bets: Vec<u64>,
    folded: Vec<usize>,
    dead: u64,
    rake: u64,
}

impl Chips {
    /// Only those who `may_fold` do, and never all.
    fn new(rng: &mut Rng, may_fold: &[bool]) -> Self {
        let (most, stays) = (rng.u64(1..60), rng.usize(..may_fold.len()));
        let folds = |&at: &usize| at != stays && may_fold[at] && rng.u8(..4) == 0;
        let folded = (0..may_fold.len()).filter(folds).collect();
        let bet = |_| if rng.u8(..9) == 0 { 0 } else { rng.u64(..50).min(most) };
        let bets = may_fold.iter().map(bet).collect();
        let mut chips = Self { bets, folded, dead: rng.u64(..9).saturating_sub(4), rake: 0 };
        chips.rake =
            rng.u64(..=chips.pots().0.iter().map(|pot| pot.1).sum::<u64>()) / rng.u64(1..9);
        chips
    }

    fn live(&self) -> impl Iterator<Item = usize> {
        (0..self.bets.len()).filter(|at| !self.folded.contains(at))
    }

    /// Follows each chip: the pots after the rake with those who contest them, and what goes back.
    fn pots(&self) -> (Vec<(Vec<usize>, u64)>, Vec<f64>) {
        let mut pots = BTreeMap::from([(Vec::from_iter(self.live()), self.dead)]);
        let mut returned = vec![0.0; self.bets.len()];
        for (owner, &bet) in self.bets.iter().enumerate() {
            for chip in 1..=bet {
                let players = Vec::from_iter(self.live().filter(|&at| self.bets[at] >= chip));
                match self.bets.iter().filter(|&&other| other >= chip).count() {
                    2.. if !players.is_empty() => *pots.entry(players).or_default() += 1,
                    _ => returned[owner] += 1.0,
                }
            }
        }
        let mut pots = Vec::from_iter(pots);
        pots.sort_by_key(|pot| std::cmp::Reverse(pot.0.len()));
        let all: u64 = pots.iter().map(|pot| pot.1).sum();
        pots.iter_mut().for_each(|pot| pot.1 -= self.rake * pot.1 / all.max(1));
        while pots.iter().map(|pot| pot.1).sum::<u64>() > all - self.rake {
            pots.iter_mut().find(|pot| pot.1 > 0).unwrap().1 -= 1;
        }
        (pots, returned)
    }

    fn on<'a>(&self, query: Query<'a>) -> Query<'a> {
        let query = query.bets(self.bets.clone()).folded(self.folded.clone());
        query.dead_money(self.dead).rake(self.rake)
    }
}

/// One player's sums over weighted deals.
#[derive(Clone, Default)]
struct Sums {
    payout: f64,
    squared_payout: f64,
    equity: f64,
    low: f64,
    lows: HashMap<String, f64>,
}

/// Every deal on one board, with its weight.
fn deals(hands: &[Vec<(CardSet, f64)>], used: CardSet) -> Vec<(Vec<CardSet>, f64)> {
    let Some((last, earlier)) = hands.split_last() else { return vec![(Vec::new(), 1.0)] };
    let open = last.iter().filter(|hand| hand.0.is_disjoint(used));
    let with_earlier = |&(hand, weight): &(CardSet, f64)| {
        let deals = deals(earlier, used | hand).into_iter();
        deals.map(move |(hands, others)| ([hands, vec![hand]].concat(), weight * others))
    };
    open.flat_map(with_earlier).collect()
}

/// "seven low", from "seven-six-four-two-ace low".
fn low_name(game: Game, hand: &Evaluation) -> Option<String> {
    let low = if game.is_split() { hand.low.as_ref()? } else { &hand.hand };
    let is_low = low.description.ends_with(" low") && game != Game::BADUGI;
    is_low.then(|| format!("{} low", low.description.split('-').next().unwrap()))
}

/// Each player's means.
fn brute_force(case: &Case, chips: &Chips) -> Vec<Sums> {
    let ((pots, returned), live) = (chips.pots(), Vec::from_iter(chips.live()));
    let mut all = Vec::new();
    for board in case.boards() {
        let mut known = HashMap::new();
        for (hands, weight) in deals(&case.hands, board | case.dead) {
            let made = |hand| {
                known.entry(hand).or_insert_with(|| evaluate(case.game, hand, board)).clone()
            };
            all.push((Vec::from_iter(hands.into_iter().map(made)), weight));
        }
    }
    let total: f64 = all.iter().map(|deal| deal.1).sum();
    let mut sums = vec![Sums::default(); case.hands.len()];
    for (hands, weight) in &all {
        let (chance, mut paid) = (weight / total, returned.clone());
        let among = |players: &[usize]| Vec::from_iter(players.iter().map(|&at| &hands[at]));
        for (players, chips) in &pots {
            for (&at, share) in players.iter().zip(shares(&among(players))) {
                paid[at] += share * *chips as f64;
            }
        }
        for (own, paid) in sums.iter_mut().zip(paid) {
            own.payout += chance * paid;
            own.squared_payout += chance * paid * paid;
        }
        let low = |at: usize| hands[at].low.as_ref().map(|low| low.score());
        let best_low = live.iter().filter_map(|&at| low(at)).max();
        let takes_low = |at: usize| best_low.is_some() && low(at) == best_low;
        let low_winners = live.iter().filter(|&&at| takes_low(at)).count() as f64;
        for (&at, share) in live.iter().zip(shares(&among(&live))) {
            sums[at].equity += chance * share;
            sums[at].low += if takes_low(at) { chance / 2.0 / low_winners } else { 0.0 };
            if let Some(name) = low_name(case.game, &hands[at]) {
                *sums[at].lows.entry(name).or_default() += chance;
            }
        }
    }
    sums
}

fn case(rng: &mut Rng, game: Game, seats: &[Seat], sizes: [usize; 3]) -> (Case, Chips) {
    let mut seats = seats.to_vec();
    rng.shuffle(&mut seats);
    let may_fold = Vec::from_iter(seats.iter().map(|seat| matches!(seat, Hiding(0))));
    (Case::new(rng, game, &seats, sizes), Chips::new(rng, &may_fold))
}

fn check(rng: &mut Rng, game: Game, seats: &[Seat], sizes: [usize; 3]) {
    let (case, chips) = case(rng, game, seats, sizes);
    let close = |what: &str, found: f64, wanted: f64| {
        assert!(
            (found - wanted).abs() < 1e-9,
            "{what} is {found}, not {wanted}: {case}, {chips:?}"
        );
    };
    let expected = brute_force(&case, &chips);
    for categories in [false, true] {
        let report =
            chips.on(case.query()).method(Method::Exact).categories(categories).run().unwrap();
        let paid: f64 = report.players.iter().map(|own| own.expected_payout.unwrap()).sum();
        close("all", paid, (chips.bets.iter().sum::<u64>() + chips.dead - chips.rake) as f64);
        for (player, expected) in report.players.iter().zip(&expected) {
            close("the payout", player.expected_payout.unwrap(), expected.payout);
            close("equity", player.equity, expected.equity);
            assert_eq!((player.high.is_some(), player.payout_std_error), (game.is_split(), None));
            close("low", player.low.unwrap_or(0.0), expected.low);
            close("high", player.high.unwrap_or(player.equity), expected.equity - expected.low);
            let made: f64 = player.lows.iter().map(|low| low.1).sum();
            close("the lows", made, if categories { expected.lows.values().sum() } else { 0.0 });
            for (name, made) in &player.lows {
                close(name, *made, expected.lows.get(name).copied().unwrap_or(0.0));
            }
        }
    }
}

#[test]
fn hands_in_every_game() {
    let rng = &mut Rng::with_seed(1);
    for game in every_game() {
        let hole = game.usual_hole();
        for players in [2, 3, 3, 4, 5, 10].map(|players: usize| players.min(28 / hole)) {
            let mut seats = vec![Hiding(0); players];
            if has_board(game) {
                check(rng, game, &seats, [hole, 3, 6]);
            }
            seats[..2].fill(Hiding(1));
            check(rng, game, &seats, [hole, if has_board(game) { 4 } else { 0 }, 3]);
        }
    }
}

#[test]
fn ranges_and_whole_boards() {
    let rng = &mut Rng::with_seed(2);
    for game in [Game::HOLDEM, Game::SHORT_DECK].repeat(6) {
        check(rng, game, &[Hiding(0); 3], [2, 0, 8]);
        check(rng, game, &[Combos(6, Mixed), Hands(2, Mixed), Hiding(0)], [2, 3, 6]);
        check(rng, game, &[Combos(3, Mixed), Combos(3, Mixed), Hiding(0), Hiding(0)], [2, 0, 4]);
    }
    for game in [Game::OMAHA, Game::OMAHA_HILO].repeat(4) {
        check(rng, game, &[Hiding(3), Hiding(1), Hiding(0), Hiding(0)], [4, 5, 5]);
    }
}

#[test]
fn a_sampled_payout_has_the_error_of_its_true_spread() {
    let (rng, trials) = (&mut Rng::with_seed(3), 40_000);
    for (game, hole) in [(Game::HOLDEM, 2), (Game::OMAHA_HILO, 4)].repeat(8) {
        let (case, chips) =
            case(rng, game, &[Hiding(0), Hiding(1), Hiding(0), Hiding(0)], [hole, 3, 7]);
        let report = chips.on(case.query()).method(Method::Trials(trials)).run().unwrap();
        for (player, expected) in report.players.iter().zip(brute_force(&case, &chips)) {
            let variance = (expected.squared_payout - expected.payout.powi(2)).max(0.0);
            let (found, error) =
                (player.expected_payout.unwrap(), player.payout_std_error.unwrap());
            let true_error = (variance / trials as f64).sqrt();
            assert!((found - expected.payout).abs() <= 5.0 * error + 1e-9, "{case}, {chips:?}");
            // A payout that never varied still has an error: that of one deal in all the trials.
            assert!((error - true_error).abs() < 0.1 * true_error + 0.006, "{case}, {chips:?}");
        }
    }
}

#[test]
fn each_row_is_its_own_query() {
    let rng = &mut Rng::with_seed(4);
    for game in every_game() {
        let (hole, players) = (game.usual_hole(), 4);
        let [mut holes, mut boards, mut dead] = [const { Vec::new() }; 3];
        let (mut all_chips, mut expected) = (Vec::new(), Vec::new());
        for row in 0..30 {
            let mut deck = Vec::from_iter(game.deck());
            rng.shuffle(&mut deck);
            let mut take = |count: usize| deck.split_off(deck.len() - count);
            let board = take(if has_board(game) { 3 + row % 3 } else { 0 });
            let (out, chips) = (take(row % 4), Chips::new(rng, &[true; 4]));
            let is_hidden = |at: usize| chips.folded.contains(&at) && (row + at).is_multiple_of(2);
            let hands =
                Vec::from_iter((0..players).map(|at| take(if is_hidden(at) { 0 } else { hole })));
            let pad = |cards: &[Card], width| {
                Vec::from_iter((0..width).map(|at| cards.get(at).map_or(255, |card| card.index())))
            };
            holes.extend(hands.iter().flat_map(|hand| pad(hand, hole)));
            boards.extend(pad(&board, 5));
            dead.extend(pad(&out, 3));
            let query = Query::new(hands.iter().map(Vec::as_slice)).game(game).board(&board);
            let report = chips.on(query.dead(out.into_iter().collect())).run().unwrap();
            expected.extend(report.players.iter().map(|own| own.expected_payout.unwrap()));
            all_chips.push(chips);
        }
        let bets = Vec::from_iter(all_chips.iter().flat_map(|chips| chips.bets.clone()));
        let folds = all_chips.iter().flat_map(|it| (0..players).map(|at| it.folded.contains(&at)));
        let (dead_money, rake): (Vec<_>, Vec<_>) =
            all_chips.iter().map(|it| (it.dead, it.rake)).unzip();
        let all_ins =
            equity_many(&holes, players, hole).boards(&boards, 5).dead(&dead, 3).game(game);
        let folded = Vec::from_iter(folds);
        let found =
            all_ins.expected_payouts(&bets).folded(&folded).dead_money(&dead_money).rake(&rake);
        assert_eq!(found.run().unwrap(), expected, "{game}");
    }
}

#[test]
fn a_short_stacks_cards_stay_out_of_the_side_pot() {
    let report =
        query(Game::HOLDEM, "AhKh QsQc 9h8h / 7h4h2c9d").bets([100, 100, 30]).run().unwrap();
    for (player, payout) in report.players.iter().zip([1495.0 / 21.0, 3110.0 / 21.0, 75.0 / 7.0]) {
        assert!((player.expected_payout.unwrap() - payout).abs() < 1e-12);
    }
}

#[test]
fn a_folded_player_keeps_a_seat_in_every_list() {
    let asked = |text| query(Game::HOLDEM, text).categories(true).combos(true).next_cards(true);
    let with = asked("?? AK 7s7d QQ / Qh7h2c").folded([0, 2]).run().unwrap();
    let without = asked("AK QQ / Qh7h2c / 7s7d").run().unwrap();
    assert_eq!([&with.players[1], &with.players[3]], [&without.players[0], &without.players[1]]);
    let folded = &with.players[2];
    assert_eq!([folded.equity, folded.win, folded.tie, folded.categories[1].1], [0.0; 4]);
    for (with, without) in with.next_cards.iter().zip(&without.next_cards) {
        assert_eq!(with.equities, [0.0, without.equities[0], 0.0, without.equities[1]]);
    }
}

#[test]
fn the_last_player_left_needs_no_cards() {
    for (game, players) in
        [(Game::HOLDEM, "random ?? / 2c3d4h"), (Game::OMAHA, "AA ???? / 2c3d4h5s6c")]
    {
        for categories in [false, true] {
            let query =
                query(game, players).bets([9, 2]).folded([1]).rake(1).categories(categories);
            let winner = &query.run().unwrap().players[0];
            assert!(winner.equity == 1.0 && (winner.expected_payout.unwrap() - 10.0).abs() < 1e-12);
        }
    }
    let walk = equity_many(&[255u8; 4], 2, 2).expected_payouts(&[1, 2]).folded(&[true, false]);
    assert_eq!(walk.run().unwrap(), [0.0, 3.0]);
}

#[test]
fn each_game_names_its_lows_from_the_best() {
    for (game, players, best, worst) in [
        (Game::RAZZ, "As2s3s4s9d9c KsQsJsTs9s8s", "five low", "king low"),
        (Game::DEUCE_TO_SEVEN, "2s3s4s7d? KsQsJsTs?", "seven low", "ace low"),
        (Game::OMAHA_HILO, "As2s3s4s KsQsJsTs / 5d6d7c", "five low", "eight low"),
    ] {
        let lows = &query(game, players).categories(true).run().unwrap().players[1].lows;
        assert_eq!([&lows[0].0, &lows[lows.len() - 1].0], [best, worst]);
    }
}

#[test]
fn chips_and_folds_that_cannot_be() {
    let asked = |text| query(Game::HOLDEM, text);
    for (query, message) in [
        (asked("AK QQ").bets([1]), "one bet for each player: 2, not 1"),
        (asked("AK QQ").rake(1), "need bets"),
        (asked("AK QQ").bets([5, 9]).rake(11), "a rake of 11 is more than the 10 in the pots"),
        (asked("AK QQ").bets([5, 9]).rake_by_pot([1, 1]), "one for each pot: 1, not 2"),
        (asked("AK QQ JJ").folded([2]), "player 3 has folded, so give cards and no range"),
        (asked("AK QQ 2c3c4c").folded([2]), "player 3 has 3 cards"),
        (asked("AsKs QQ As?").folded([2]), "As appears twice"),
        (asked("?? ??").folded([0, 1]), "every player has folded"),
        (asked("?? AA AA AA").folded([0]), "the ranges of players 2, 3 and 4"),
    ] {
        let error = query.run().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }

    let indices = |text| Vec::from_iter(cards(text).into_iter().map(Card::index));
    let holes = [indices("AsKs QsQc AsKs"), vec![255; 2]].concat();
    let rows = equity_many(&holes, 2, 2);
    for (result, message) in [
        (rows.expected_payouts(&[5; 4]).run(), "row 1: player 2 shows no cards"),
        (rows.expected_payouts(&[5, 5, 5, 0]).rake(&[0, 1]).run(), "row 1: a rake of 1"),
        (rows.expected_payouts(&[5; 3]).run(), "the bets have a length of 3"),
        (rows.dead(&[0u8, 0, 1, 2], 2).run(), "row 0: 2c appears twice among the dead cards"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
