"""Rake, chip and button, `settle`, and expected payouts. Values written out are model-labelled."""

import pickle
from decimal import Decimal
from itertools import combinations

import numpy as np
import oracle
import pandas as pd
import pytest

import primehand as ph

HANDS, TURN = ["AhKh", "QsQc", "9h8h"], "7h4h2c9d"
PAYOUTS = [1495 / 21, 3110 / 21, 75 / 7]
SPLIT = {"board": "2c3d7h8sJc", "folded": [2]}


def paid(*hands, **options):
    return [seat.payout for seat in ph.showdown(*hands, **options).players]


def test_a_showdown_takes_a_rake_a_chip_and_a_button():
    outcome = ph.showdown("AhKd", "2c2d", board="3sJh2hTcKs", bets=["4.24", "3.87"], rake="0.39")
    assert [seat.payout for seat in outcome.players] == [Decimal("0.37"), Decimal("7.35")]
    (pot,) = outcome.pots
    assert (pot.chips, pot.rake, pot.payouts) == (
        Decimal("7.74"),
        Decimal("0.39"),
        (0, Decimal("7.35")),
    )
    assert paid("AsAd", "KsKd", "QsQd", board="2c3d7h8sJc", bets=[30, 60, 60], rake=[1, 5]) == [
        89,
        55,
        0,
    ]
    assert paid("AsKd", "AhKc", None, **SPLIT, bets=[25] * 3, chip=25, button=0) == [25, 50, 0]
    assert paid("AsKd", "AhKc", None, **SPLIT, bets=[2, 2, 1], chip="0.01") == [2.5, 2.5, 0]


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"rake": "5.01"}, ValueError, r"a rake of 5\.01 is more than the 5\.00"),
        ({"rake": [1, 1]}, ValueError, "one for each pot: 1, not 2"),
        ({"rake": -1}, ValueError, "rake: expected an integer from 0"),
        ({"rake": {1}}, TypeError, "rake: expected an amount"),
        ({"chip": 2}, ValueError, "player 3's bet is 1, which is no multiple of the chip, 2"),
        ({"button": 3}, ValueError, "player 4 cannot have the button"),
    ],
)
def test_amounts_that_cannot_be(options, error, message):
    with pytest.raises(error, match=message):
        ph.showdown("AsKd", "AhKc", None, **SPLIT, bets=[2, 2, 1], **options)


@pytest.mark.parametrize(("game", "boards"), [("holdem", ["", ""]), ("omaha-hilo", [""])])
def test_settle_and_the_batch_pay_as_a_showdown_does(game, boards):
    tables, rng = 1100, np.random.default_rng(1)
    holes, runs = ph.Dealer(1, game, boards=boards).deal(tables, 4)
    bets, folded = rng.integers(3, 30, (tables, 4)), rng.random((tables, 4)) < [0, 0, 0.3, 0.3]
    dead, rake, button = rng.integers(0, 4, (3, tables))
    found = ph.showdown_many(holes, runs, bets, folded, dead, rake=rake, button=button, game=game)
    for at in range(0, tables, 9):
        chips = {"bets": bets[at], "dead_money": dead[at], "rake": rake[at], "button": button[at]}
        folds = np.flatnonzero(folded[at])
        assert paid(*holes[at], boards=runs[at], folded=folds, game=game, **chips) == [
            *found.payouts[at]
        ]

    for scale in [np.uint16(1), np.int32(3), np.int64(2**40)]:
        lows = None if found.low_strengths is None else found.low_strengths * scale
        own = ph.settle(found.strengths * scale, bets, None, dead, lows, rake=rake, button=button)
        assert np.array_equal(own.payouts, found.payouts)
        assert np.array_equal(own.winners, found.winners)
    assert np.array_equal(pickle.loads(pickle.dumps(own)).payouts, own.payouts)


def test_settle_takes_one_table_or_a_frame():
    assert ph.settle([9, 4, 4], [30, 100, 100]).payouts.tolist() == [[90, 70, 70]]
    frame = pd.DataFrame({"a": [1, 5], "b": [2, 5]})
    assert ph.settle(frame, [4, 4]).winners.tolist() == [[False, True], [True, True]]
    assert ph.settle([2, 1], [[4, 4], [1, 3]]).payouts.tolist() == [[8, 0], [2, 2]]


@pytest.mark.parametrize(
    ("strengths", "options", "error", "message"),
    [
        ([[1, 2], [1, -2]], {}, ValueError, "table 1: strengths of player 2: .* not -2"),
        ([[1, 2], [0, 0]], {}, ValueError, "table 1: every player has folded"),
        ([[1.5, 2]], {}, TypeError, "strengths: expected integers"),
        ([[1, 2, 3]], {}, ValueError, r"bets: expected the shape \(n, 3\)"),
        ([[1, 2]] * 2, {"rake": [0, 9]}, ValueError, "table 1: a rake of 9 is more than the 8"),
        ([[1, 2]] * 2, {"rake": [0, -1]}, ValueError, "table 1: rake: .* not -1"),
        ([[1, 2]] * 2, {"rake": [0] * 3}, ValueError, "strengths has 2 rows, but rake has 3"),
        ([[1, 2]] * 2, {"button": [1, 2]}, ValueError, "table 1: player 3 cannot have the button"),
        ([[1, 2]], {"button": 300}, ValueError, "table 0: button: no table has a seat 300"),
        ([[1, 2]], {"low_strengths": [[1]]}, ValueError, "low_strengths: expected the shape"),
    ],
)
def test_settle_names_the_table_and_the_amount(strengths, options, error, message):
    with pytest.raises(error, match=message):
        ph.settle(strengths, [4, 4], **options)


@pytest.mark.parametrize("game", ["holdem", "omaha-hilo"])
def test_expected_payouts_agree_with_brute_force(game):
    rows, rng = 6, np.random.default_rng(2)
    holes, boards = ph.Dealer(2, game).deal(rows, 4)
    turns, dead = boards[:, :4], boards[:, 4:]
    bets, dead_money = rng.integers(1, 99, (rows, 4)), rng.integers(0, 9, rows)
    folded = bets == np.sort(bets)[:, 1:2]
    found = ph.expected_payouts(holes, turns, bets, folded, dead_money, dead, game=game)
    for at in range(rows):
        hands, results = holes[at].tolist(), []
        for river in combinations(set(range(52)) - {*holes[at].flat, *boards[at]}, 1):
            board = [*turns[at].tolist(), *river]
            keys = [oracle.key(hand, board, game) for hand in hands]
            lows = [oracle.low_key(hand, board, game) for hand in hands]
            results.append(
                oracle.payouts(keys, lows, bets[at].tolist(), folded[at], int(dead_money[at]))
            )
        assert found[at] == pytest.approx(
            [float(sum(own) / len(own)) for own in zip(*results, strict=True)]
        )


@pytest.mark.parametrize(
    ("bets", "scale"),
    [
        ([100, 100, 30], 1),
        ([1, 1, 0.1 + 0.2], 100),
        ([Decimal(1), Decimal(1), Decimal("0.3")], 100),
        (np.array([1, 1, 0.3]) / 3, 300),
    ],
)
def test_expected_payouts_take_chips_or_money(bets, scale):
    wanted = pytest.approx([payout / scale for payout in PAYOUTS], rel=1e-8)
    assert ph.expected_payouts([HANDS], TURN, bets)[0] == wanted
    assert [
        own.expected_payout for own in ph.equity(*HANDS, board=TURN, bets=bets).players
    ] == wanted


def test_a_rake_in_money_is_shared_in_cents():
    in_cents = ph.expected_payouts([HANDS], TURN, [200, 200, 100], rake=100)
    assert ph.expected_payouts([HANDS], TURN, [2.0, 2.0, 1.0], rake=1) == pytest.approx(
        in_cents / 100
    )


def test_dead_cards_are_each_rows_own_or_serve_for_all():
    holes, wanted = (
        [HANDS[:2]] * 2,
        ph.equity(*HANDS[:2], board=TURN, dead="9h8h").players[0].equity,
    )
    for dead in ["9h8h", ["9h8h", "8h9h"], [30, 26], np.array([[30, 26, 255]] * 2)]:
        assert ph.equity_many(holes, TURN, dead=dead)[:, 0].tolist() == [wanted] * 2
    each = ph.equity_many(holes, TURN, dead=["9h", "3c"])[:, 0]
    assert each[0] < each[1]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rake": [0, 2.5]}, r"row 1: a rake of 2\.50 is more than the 2\.30"),
        ({"dead_money": [0, np.nan]}, "row 1: dead_money|row 1: the dead money is NaN"),
        ({"rake": [-0.5, 0]}, r"row 0: the rake is -0\.5"),
        ({"dead": ["", "Ah"]}, "row 1: Ah appears twice"),
        ({"dead": ["", "Ax"]}, "row 1: the dead cards"),
        ({"folded": [True] * 3}, "row 0: every player has folded"),
    ],
)
def test_expected_payouts_name_the_row_and_the_amount(options, message):
    with pytest.raises(ValueError, match=message):
        ph.expected_payouts([HANDS] * 2, TURN, [1, 1, 0.3], **options)


def test_a_sampled_payout_has_an_error_and_folds_have_no_equity():
    options = {"board": TURN, "bets": [100, 100, 30, 5], "folded": [3], "rake": 5}
    exact = ph.equity("AK", "QQ", "98s", "??", **options)
    sampled = ph.equity("AK", "QQ", "98s", "??", **options, trials=50_000, seed=1)
    for own, true in zip(sampled.players, exact.players, strict=True):
        assert abs(own.expected_payout - true.expected_payout) <= 5 * own.payout_std_error < 2
    assert (exact.players[3].equity, exact.players[0].payout_std_error) == (0, None)
    assert "expected payout" in sampled._repr_html_()


def test_hi_lo_has_two_parts_and_lows():
    report = ph.equity(
        "As2sKdKh", "QsQdJcTc", board="3c4d7h9s9d", game="omaha-hilo", categories=True
    )
    lows = {"five low": 0, "six low": 0, "seven low": 1, "eight low": 0}
    assert (report.players[0].high, report.players[0].low, report.players[0].lows) == (
        0.5,
        0.5,
        lows,
    )
    assert "seven low" in report._repr_html_()


def test_a_row_is_paid_by_its_own_amounts_and_the_chip():
    def first(bets, **options):
        return ph.expected_payouts([HANDS] * len(bets), TURN, bets, rake=1, **options)[0].tolist()

    def one(bets, **options):
        report = ph.equity(*HANDS, board=TURN, bets=bets, rake=1, **options)
        return pytest.approx([player.expected_payout for player in report.players])

    in_chips, in_cents = first([[2, 2, 1]]), first([[2, 2, 1]], chip=0.01)
    assert in_chips == one([2, 2, 1]) != in_cents == one([2, 2, 1], chip=0.01)
    assert first([[2, 2, 1], [2, 2, 0.5]]) == first([[2, 2, 1]], dead_money=0.0) == in_chips
    assert first([[2.0, 2.0, 1.0]]) == one([2.0, 2.0, 1.0]) == in_cents
    with pytest.raises(ValueError, match=r"row 0: player 3's bet is 0\.30, which is no multiple"):
        first([[1, 1, 0.3]], chip=0.25)


def test_amounts_come_in_any_form():
    wanted = pytest.approx(ph.expected_payouts([HANDS], TURN, [4.24, 3.87, 1.1], rake=0.39)[0])
    short = np.float32([4.24, 3.87, 1.1])
    for bets in [short, pd.Series([[4.24, 3.87, 1.1]])]:
        assert ph.expected_payouts([HANDS], TURN, bets, rake=0.39)[0] == wanted
    report = ph.equity(*HANDS, board=TURN, bets=short, rake=0.39)
    assert [player.expected_payout for player in report.players] == wanted
    assert ph.expected_payouts([HANDS], TURN, [2e17, 0, 0])[0, 0] == 2e17
    assert ph.settle(pd.Series([[2, 1]]), pd.Series([[4, 4]])).payouts.tolist() == [[8, 0]]
