"""`showdown_many`, and `evaluate_many` with boards."""

import threading
import tracemalloc

import numpy as np
import oracle
import pandas as pd
import pytest

from primehand import Dealer, evaluate, evaluate_many, showdown, showdown_many

GAMES = [
    ("holdem", "standard", 10, None),
    ("holdem", "back-straight", 6, None),
    ("short-deck", "standard", 6, None),
    ("short-deck", "trips-beat-straight", 6, None),
    ("omaha", "standard", 3, 6),
    ("omaha-hilo", "standard", 4, None),
    ("stud", "standard", 8, None),
    ("stud-hilo", "standard", 5, None),
    ("razz", "standard", 4, None),
    ("deuce-to-seven", "standard", 6, None),
    ("badugi", "standard", 6, None),
    ("three-card", "standard", 10, None),
    ("best-five", "standard", 6, None),
    ("best-five", "standard", 2, 6),
]
# Any pot of up to ten players divides into this evenly, in halves too.
CHIP = 5040


def places(values):
    order = sorted(set(values))
    return [order.index(value) for value in values]


@pytest.mark.parametrize(("game", "rules", "players", "hole"), GAMES)
def test_every_game_agrees_with_brute_force(game, rules, players, hole):
    tables, rng, options = 70, np.random.default_rng(9), {"game": game, "rules": rules}
    holes, boards = Dealer(9, hole=hole, **options).deal(tables, players)
    bets = rng.integers(1, 4, (tables, players)) * CHIP
    folded, dead_money = rng.random(bets.shape) < 0.3, rng.integers(0, 3, tables) * CHIP
    folded[range(tables), bets.argmax(axis=1)] = False
    found = showdown_many(holes, boards, bets, folded, dead_money, **options)
    strengths = evaluate_many(holes, boards, **options)

    deals = list(zip(holes.tolist(), boards.tolist(), strict=True))
    keys = [[oracle.key(hand, board, game, rules) for hand in hands] for hands, board in deals]
    lows = [[()] * players] * tables
    assert places(strengths.ravel().tolist()) == places([key for row in keys for key in row])
    assert strengths[0, 0] == evaluate(holes[0, 0], boards[0], **options).strength
    assert np.array_equal(found.strengths, np.where(folded, 0, strengths))
    if game.endswith("hilo"):
        lows = [[oracle.low_key(hand, board, game) for hand in hands] for hands, board in deals]
        live = [lows[table][seat] for table, seat in np.argwhere(~folded)]
        assert places([0, *found.low_strengths[~folded].tolist()]) == places([(), *live])
    else:
        assert found.low_strengths is None
    for at in range(tables):
        parts = oracle.shares(keys[at], lows[at], np.flatnonzero(~folded[at]))
        assert found.winners[at].tolist() == [part > 0 for part in parts]
        chips = bets[at].tolist(), folded[at], int(dead_money[at])
        assert found.payouts[at].tolist() == oracle.payouts(keys[at], lows[at], *chips)
    assert (found.winners.dtype, found.payouts.dtype) == (bool, np.int64)


def test_dead_money_and_the_odd_chips_of_hi_lo():
    dead = showdown_many([["7h7d", "AsKs"]], ["Kd9c4h2sJd"], [[500, 500]], dead_money=100)
    assert dead.payouts.tolist() == [[0, 1100]]
    hands, folded = [["As2sKdKh", "Ad2dKcKs", None]], [[False, False, True]]
    even = showdown_many(hands, "3c4h5h9cJs", [30, 30, 6], folded, game="omaha-hilo")
    assert even.payouts.tolist() == [[33, 33, 0]]


def test_a_pot_that_nobody_contests_needs_no_cards():
    found = showdown_many([["", None]], None, [[10, 5]], [[False, True]])
    assert (found.payouts.tolist(), found.winners.tolist()) == ([[15, 0]], [[True, False]])


def test_several_boards_are_settled_as_one_table_is():
    holes, boards = Dealer(3, boards=["Kd7c2h"] * 2).deal(50, 3)
    found = showdown_many(holes, boards, [11, 20, 20])
    assert found.strengths.shape == (50, 2, 3)
    for table, runs, payouts in zip(holes, boards, found.payouts.tolist(), strict=True):
        outcome = showdown(*table, boards=runs, bets=[11, 20, 20])
        assert payouts == [seat.payout for seat in outcome.players]
    as_text = [[oracle.text(board) for board in runs] for runs in boards]
    assert np.array_equal(showdown_many(holes, as_text, [11, 20, 20]).payouts, found.payouts)


def test_the_largest_stacks_are_paid_exactly():
    bets = pd.DataFrame({"a": np.uint64([2**62]), "b": np.int64([2**62 - 1])})
    assert showdown_many([["AsAh", "KsKh"]], "2c7d9hJc3s", bets).payouts.tolist() == [
        [2**63 - 1, 0]
    ]


def spoil(name, where, value, dtype=None):
    def change(arrays):
        arrays[name] = arrays[name].astype(dtype or arrays[name].dtype)
        arrays[name][(19_000, *where)] = value

    return change


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (spoil("boards", (), [0, 0, 1, 2, 3]), "2c appears twice"),
        (spoil("holes", (1, 0), 52), "card 1 of player 2 is 52"),
        (spoil("holes", (1, 0), -1, np.int8), "card 1 of player 2 is -1"),
        (spoil("boards", (4,), 256, np.int64), "card 5 of the board is 256"),
        (spoil("holes", (2,), 255), "player 3"),
        (spoil("bets", (2,), -5), "bets of player 3: .* not -5"),
        (spoil("bets", (2,), -5, np.int16), "bets of player 3: .* not -5"),
        (spoil("bets", (2,), None, object), "bets of player 3: .* not a null"),
        (spoil("bets", (0,), 2**64, object), f"bets of player 1: .* not {2**64}"),
        (spoil("bets", (), 2**62), "the chips add up to more than"),
        (spoil("dead_money", (), -1), "dead_money: .* not -1"),
        (spoil("folded", (), True), ".*folded"),
        (spoil("folded", (0,), None, object), "folded: expected a boolean"),
    ],
)
def test_an_error_names_the_table_and_the_cause(change, cause):
    holes, boards = Dealer(1).deal(20_000, 3)
    arrays = {"holes": holes, "boards": boards, "bets": np.ones((20_000, 3), int)}
    arrays |= {"folded": np.zeros((20_000, 3), bool), "dead_money": np.ones(20_000, int)}
    change(arrays)
    with pytest.raises(ValueError, match=f"^table 19000: {cause}"):
        showdown_many(**arrays)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"boards": np.zeros((1, 5), int)}, ValueError, "holes has 4 rows, but boards has 1"),
        ({"bets": np.ones((3, 3), int)}, ValueError, "holes has 4 rows, but bets has 3"),
        ({"bets": np.ones((4, 2), int)}, ValueError, r"bets: expected the shape \(n, 3\)"),
        ({"bets": np.ones((4, 3))}, TypeError, "bets: expected integers, not float64"),
        ({"folded": [0, 1, 2]}, TypeError, "folded: expected booleans"),
        ({"holes": np.zeros((4, 6), int)}, ValueError, r"\(n, players, cards\)"),
        ({"dead_money": 5}, ValueError, "bets"),
        ({"game": "short-deck"}, ValueError, "^table 0: .* short deck"),
    ],
)
def test_arguments_that_disagree_are_refused(options, error, message):
    holes, boards = Dealer(1).deal(4, 3)
    with pytest.raises(error, match=message):
        showdown_many(**{"holes": holes, "boards": boards} | options)


def test_no_tables_give_no_results():
    found = showdown_many(*Dealer(1).deal(0, 3), bets=[1, 1, 1])
    assert found.payouts.shape == found.winners.shape == (0, 3)


@pytest.mark.parametrize("dtype", [np.uint8, np.int32])
def test_little_memory_is_taken_beside_the_arrays(dtype):
    holes, boards = (cards.astype(dtype) for cards in Dealer(1).deal(200_000, 6))
    bets = np.ones((200_000, 6), dtype)
    tracemalloc.start()
    found = showdown_many(holes, boards, bets)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < found.strengths.nbytes + found.winners.nbytes + found.payouts.nbytes + 700_000


def test_a_write_from_another_thread_gives_a_result_or_an_error():
    holes, boards = Dealer(1).deal(50_000, 6)
    good, expected, stop = holes.copy(), showdown_many(holes, boards).strengths, threading.Event()

    def scribble():
        while not stop.is_set():
            holes[-100:] = 200
            holes[:] = good

    writer = threading.Thread(target=scribble)
    writer.start()
    try:
        for _ in range(15):
            try:
                result = showdown_many(holes, boards).strengths
            except ValueError as error:
                result = str(error)
            if isinstance(result, str):
                assert result.startswith("table 499")
            else:
                assert np.array_equal(result, expected)
    finally:
        stop.set()
        writer.join()
