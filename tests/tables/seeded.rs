//! Seeded tables of every game: both batches on every kernel, `Pots` and `Showdown` against the model.

use fastrand::Rng;
use primehand::Card;
use primehand::games::{Game, Layout, MISSING, Settlements, Showdown, Showdowns};
use primehand::pots::{PlayerSet, Pots};

use crate::model::{self, Chips, Hand};
use crate::support::{deal, every_game, kernels};

struct Table {
    holes: Vec<Vec<Card>>,
    boards: Vec<Vec<Card>>,
    chips: Chips,
    folded: Vec<bool>,
}

fn layout(rng: &mut Rng, game: Game) -> Layout {
    let (hole, board) = match game.name() {
        "holdem" | "short-deck" if rng.u8(..8) == 0 => (rng.usize(5..=7), 0),
        "holdem" | "short-deck" => (2, rng.usize(3..=7).min(5)),
        "omaha" | "omaha-hilo" => (rng.usize(4..=6), rng.usize(3..=7).min(5)),
        "three-card" => (3, 0),
        "best-five" if rng.u8(..4) == 0 => (rng.usize(5..=13), 0),
        "best-five" => (rng.usize(2..=8), rng.usize(3..=7).min(5)),
        "badugi" => (rng.usize(1..=6).min(4), 0),
        "stud" | "stud-hilo" | "razz" if rng.u8(..4) == 0 => (6, 1),
        _ => (rng.usize(5..=8).min(7), 0),
    };
    let boards = if board > 1 && rng.bool() { rng.usize(1..=4) } else { 1 };
    let most = (game.deck().len() - boards * board) / hole;
    Layout::new(game, rng.usize(1..=most.min(10)), hole, board).with_boards(boards)
}

/// With `is_ragged`, cards are hidden and boards stop short. The house has a rake and a button.
fn table(
    rng: &mut Rng,
    layout: Layout,
    most_chips: u64,
    [is_ragged, has_house]: [bool; 2],
) -> Table {
    let deck = Vec::from_iter(layout.game().deck());
    let mut cards = deal(rng, &deck, layout.holes_len() + layout.boards_len()).into_iter();
    let mut take = |count| Vec::from_iter(cards.by_ref().take(count));
    let mut holes = Vec::from_iter((0..layout.players()).map(|_| take(layout.hole_cards())));
    let mut boards = Vec::from_iter((0..layout.boards()).map(|_| take(layout.board_cards())));
    let shared = rng.usize(..=layout.board_cards());
    let start = boards[rng.usize(..layout.boards())][..shared].to_vec();
    boards
        .iter_mut()
        .skip(rng.usize(..2))
        .for_each(|board| board[..shared].copy_from_slice(&start));

    let stays = rng.usize(..holes.len());
    let folded = Vec::from_iter((0..holes.len()).map(|at| at != stays && rng.u8(..4) == 0));
    if is_ragged {
        holes
            .iter_mut()
            .zip(&folded)
            .filter(|(_, out)| **out && rng.bool())
            .for_each(|(hole, _)| hole.clear());
        let street = rng.usize(3..=9);
        boards.iter_mut().for_each(|board| board.truncate(street));
    }
    let cap = rng.u64(..=most_chips);
    let bets = Vec::from_iter(holes.iter().map(|_| rng.u64(..=most_chips).min(cap)));
    let dead = if rng.bool() { rng.u64(..=most_chips) } else { 0 };
    let mut chips = Chips { bets, dead, rake: 0, button: holes.len() - 1 };
    if has_house {
        let live = (0..holes.len()).filter(|&at| !folded[at]).collect();
        let in_pots: u64 = model::pots(&chips, live).0.iter().map(|pot| pot.1).sum();
        chips.rake = [0, in_pots / 20, in_pots.saturating_sub(1), in_pots, rng.u64(..=in_pots)]
            [rng.usize(..5)];
        chips.button = rng.usize(..holes.len());
    }
    Table { holes, boards, chips, folded }
}

fn indices<'a>(rows: impl Iterator<Item = &'a Vec<Card>>, width: usize) -> Vec<u8> {
    let padded =
        |row: &'a Vec<Card>| (0..width).map(|at| row.get(at).map_or(MISSING, |card| card.index()));
    rows.flat_map(padded).collect()
}

#[derive(Debug, PartialEq)]
struct Results {
    high: Vec<u16>,
    low: Vec<u16>,
    winners: Vec<PlayerSet>,
    winners_without_bets: Vec<PlayerSet>,
    payouts: Vec<u64>,
}

/// What the batches say, once all the kernels have been seen to agree.
fn settle(layout: Layout, tables: &[Table]) -> Results {
    let holes = indices(tables.iter().flat_map(|table| &table.holes), layout.hole_cards());
    let boards = indices(tables.iter().flat_map(|table| &table.boards), layout.board_cards());
    let bets = Vec::from_iter(tables.iter().flat_map(|table| table.chips.bets.clone()));
    let folded = Vec::from_iter(tables.iter().flat_map(|table| table.folded.clone()));
    let dead = Vec::from_iter(tables.iter().map(|table| table.chips.dead));
    let rake = Vec::from_iter(tables.iter().map(|table| table.chips.rake));
    let button = Vec::from_iter(tables.iter().map(|table| table.chips.button as u8));
    let on = |kernel| {
        let (hands, nobody) =
            (vec![9; bets.len() * layout.boards()], vec![PlayerSet::EMPTY; dead.len()]);
        let mut results = Results {
            high: hands.clone(),
            low: hands,
            winners: nobody.clone(),
            winners_without_bets: nobody,
            payouts: vec![9; bets.len()],
        };
        let showdowns = || Showdowns::new(layout, &holes, &boards).kernel(kernel).folded(&folded);
        showdowns().winners(&mut results.winners_without_bets).settle().unwrap();
        let all = showdowns().bets(&bets).dead_money(&dead).payouts(&mut results.payouts);
        let all = all.strengths(&mut results.high).low_strengths(&mut results.low);
        all.rake(&rake).button(&button).winners(&mut results.winners).settle().unwrap();

        // The same from the strengths alone, as they are and stretched past 16 bits.
        for scale in [1, 1 << 40] {
            let [high, low] = [&results.high, &results.low]
                .map(|all| Vec::from_iter(all.iter().map(|&strength| scale * u64::from(strength))));
            let (mut winners, mut payouts) =
                (vec![PlayerSet::EMPTY; dead.len()], vec![9; bets.len()]);
            let own = Settlements::new(layout.players(), &high).boards(layout.boards());
            let own = if layout.game().is_split() { own.low_strengths(&low) } else { own };
            let own = if scale == 1 { own.folded(&folded) } else { own };
            let own = own.kernel(kernel).bets(&bets).dead_money(&dead).rake(&rake).button(&button);
            own.winners(&mut winners).payouts(&mut payouts).settle().unwrap();
            assert_eq!((&winners, &payouts), (&results.winners, &results.payouts), "{layout:?}");
        }
        results
    };
    let mut each = kernels().into_iter().map(on);
    let first = each.next().unwrap();
    each.for_each(|other| assert_eq!(other, first, "{layout:?}"));
    first
}

fn check(layout: Layout, tables: &[Table]) {
    let (game, players, results) = (layout.game(), layout.players(), settle(layout, tables));
    // Each hand's worth by the model beside its strength: for high, and for low.
    let mut orders = [Vec::new(), Vec::new()];
    for (number, table) in tables.iter().enumerate() {
        let Table { holes, boards, chips, folded } = table;
        let Chips { bets, dead, rake, button } = chips;
        let context = format!("{game:?}: {holes:?} on {boards:?}, {chips:?}, {folded:?}");
        let on = |board: &Vec<Card>| {
            let live = |at: usize| (!folded[at]).then(|| model::hand(game, &holes[at], board));
            Vec::from_iter((0..players).map(live))
        };
        let hands: Vec<Vec<Option<Hand>>> = boards.iter().map(on).collect();
        let (winners, payouts) = model::settle(chips, &hands);
        let total = bets.iter().sum::<u64>() + dead;
        assert_eq!(payouts.iter().sum::<u64>() + rake, total, "{context}");
        assert_eq!(results.payouts[number * players..][..players], payouts, "{context}");
        assert_eq!(Vec::from_iter(results.winners[number].iter()), winners, "{context}");
        let unbet = model::settle(&Chips { bets: vec![0; players], ..Chips::default() }, &hands).0;
        assert_eq!(Vec::from_iter(results.winners_without_bets[number].iter()), unbet, "{context}");

        let seats = number * players * boards.len()..(number + 1) * players * boards.len();
        let (high, low) = (&results.high[seats.clone()], &results.low[seats]);
        for ((hand, &high), &low) in hands.iter().flatten().zip(high).zip(low) {
            let worths = [hand.map(|hand| hand.0), hand.and_then(|hand| hand.1)];
            for ((order, worth), strength) in orders.iter_mut().zip(worths).zip([high, low]) {
                assert_eq!(worth.is_some(), strength > 0, "{context}");
                order.push((worth, strength));
            }
        }

        let ranks = Vec::from_iter(high.chunks(players).zip(low.chunks(players)));
        let pots = Pots::new(bets).dead_money(*dead).rake(*rake).button(*button);
        let one = pots.settle_boards(&ranks).unwrap();
        assert_eq!(
            (one.winners(), one.payouts()),
            (results.winners[number], &payouts[..]),
            "{context}"
        );

        let showdown = Showdown::new(game).boards(boards).bets(bets.clone()).dead_money(*dead);
        let showdown = holes.iter().fold(showdown, |showdown, hole| showdown.player(hole));
        let showdown = showdown.folded((0..players).filter(|&at| folded[at])).button(*button);
        let outcome = showdown.clone().rake(*rake).settle().unwrap();
        assert_eq!(
            Vec::from_iter(outcome.players.iter().map(|seat| seat.payout)),
            payouts,
            "{context}"
        );
        assert_eq!(outcome.winners, winners, "{context}");
        let shares: f64 = outcome.players.iter().map(|seat| seat.share).sum();
        assert!((shares + *rake as f64 / total.max(1) as f64 - 1.0).abs() < 1e-9, "{context}");
        for (seat, strength) in outcome.players.iter().zip(high).filter(|(seat, _)| !seat.folded) {
            let class = seat.evaluation.as_ref().unwrap().hand.class.unwrap();
            assert_eq!(game.ranking().strength(class), Some(*strength), "{context}");
        }
        for board in outcome.boards.iter().chain([&outcome]) {
            for pot in &board.pots {
                assert_eq!(pot.payouts.iter().sum::<u64>() + pot.rake, pot.chips, "{context}");
            }
            for (player, seat) in board.players.iter().enumerate() {
                let won: u64 = board.pots.iter().map(|pot| pot.payouts[player]).sum();
                assert_eq!(won + seat.returned, seat.payout, "{context}");
            }
        }
        let (mut expected, _) =
            model::pots(chips, (0..players).filter(|&at| !folded[at]).collect());
        expected.retain(|pot| pot.1 > 0);
        let found = outcome.pots.iter().map(|pot| (&pot.players, pot.chips, pot.rake));
        assert!(found.eq(expected.iter().map(|pot| (&pot.0, pot.1, pot.2))), "{context}");

        // With each pot's rake given, and with every amount in chips of 25.
        if total < 1 << 50 {
            let rakes = outcome.pots.iter().map(|pot| 25 * pot.rake);
            let big = showdown.bets(bets.iter().map(|bet| 25 * bet)).dead_money(25 * dead).chip(25);
            for big in [big.clone().rake(25 * rake), big.rake_by_pot(rakes)] {
                let paid = big.settle().unwrap().players.into_iter().map(|seat| seat.payout);
                assert!(paid.eq(payouts.iter().map(|paid| 25 * paid)), "{context}");
            }
        }
    }
    for order in &mut orders {
        order.sort();
        assert!(
            order.windows(2).all(|two| two[0].0.cmp(&two[1].0) == two[0].1.cmp(&two[1].1)),
            "{game:?}"
        );
    }
}

#[test]
fn every_way_to_settle_agrees_with_the_model() {
    let mut rng = Rng::with_seed(9);
    // Chips are counted in 16, 32 or 64 bits, by the largest bet of a block.
    let stacks = [3, 200, (1 << 13) - 1, 1 << 14, (1 << 29) - 1, 1 << 33, u64::MAX / 11];
    for game in every_game() {
        for (round, count) in [0, 1, 31, 63, 64, 65, 130, 200].repeat(3).into_iter().enumerate() {
            let (layout, kind) = (layout(&mut rng, game), [rng.bool(), rng.bool()]);
            let chips = stacks[round % stacks.len()];
            check(
                layout,
                &Vec::from_iter((0..count).map(|_| table(&mut rng, layout, chips, kind))),
            );
        }
    }
}

#[test]
fn short_hands_in_the_widest_arrays() {
    let mut rng = Rng::with_seed(2);
    for players in [6, 7, 10] {
        let dealt = Layout::new(Game::BEST_FIVE, players, 3, 5).with_boards(4);
        let tables = Vec::from_iter((0..70).map(|_| table(&mut rng, dealt, 200, [true; 2])));
        check(Layout::new(Game::BEST_FIVE, players, 13, 5).with_boards(4), &tables);
    }
}

#[test]
fn the_largest_pots_that_fit_each_width_are_divided_exactly() {
    // The board plays, so every live player shares.
    let (mut rng, board) = (Rng::with_seed(1), crate::support::cards("As Ks Qs Js Ts"));
    for (bits, players) in [12, 13, 14, 15, 28, 29, 30, 31]
        .into_iter()
        .flat_map(|bits| (1..=10).map(move |players| (bits, players)))
    {
        let tables = (0..70).map(|_| Table {
            holes: Card::ALL[..2 * players].chunks(2).map(<[_]>::to_vec).collect(),
            boards: vec![board.clone()],
            chips: Chips {
                bets: vec![(1 << bits) - rng.u64(1..9); players],
                dead: (1 << bits) - rng.u64(1..9),
                ..Chips::default()
            },
            folded: (0..players).map(|at| at > 0 && rng.bool()).collect(),
        });
        check(Layout::new(Game::HOLDEM, players, 2, 5), &Vec::from_iter(tables));
    }
}
