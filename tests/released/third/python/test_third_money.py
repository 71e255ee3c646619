"""Money in every call, with each argument by its name, and the release's pickles of the results."""

import pickle
from decimal import Decimal
from pathlib import Path

import numpy as np
import pytest

import primehand as ph

HOLDEM = {"game": "holdem", "rules": "standard"}
WORK = {"threads": 1, "progress": None}
HANDS, TURN = ["AhKh", "QsQc", "9h8h"], "7h4h2c9d"
PAYOUTS = [1495 / 21, 3110 / 21, 75 / 7]
FIGURES = ["high", "low", "lows", "expected_payout", "payout_std_error"]


def results():
    """The release pickled these as `stored/money.pickle`."""
    house = {"rake": ["0.25"], "chip": "0.25", "button": 0}
    hi_lo = {"board": "3c4d7h9s9d", "game": "omaha-hilo", "categories": True}
    chips = {"bets": [2.5, 2, 1], "folded": [2], "dead_money": 1, "rake": 2, "chip": 0.5}
    return (
        ph.showdown("AsKd", "AhKc", board="2c3d7h8sJc", bets=[1, 1], **house),
        ph.equity("As2sKdKh", "QsQdJcTc", "????", **hi_lo, **chips),
        ph.settle(
            strengths=[[9, 4, 99]],
            bets=[10, 10, 10],
            folded=[False, False, True],
            dead_money=12,
            low_strengths=[[0, 1, 0]],
            rake=1,
            button=1,
        ),
    )


@pytest.mark.parametrize("is_stored", [False, True])
def test_results_hold_their_fields(is_stored):
    stored = Path(__file__).parents[1] / "stored" / "money.pickle"
    outcome, report, own = pickle.loads(stored.read_bytes()) if is_stored else results()
    (pot,) = outcome.pots
    assert (pot.chips, pot.rake, pot.payouts) == (2, Decimal("0.25"), (Decimal("0.75"), 1))
    lows = {"five low": 0, "six low": 0, "seven low": 1, "eight low": 0}
    assert [getattr(report.players[0], name) for name in FIGURES] == [0.5, 0.5, lows, 4.5, None]
    assert isinstance(own, ph.Settlements)
    assert (own.winners.tolist(), own.payouts.tolist()) == ([[True, True, False]], [[21, 20, 0]])
    assert (own.winners.dtype, own.payouts.dtype) == (bool, np.int64)


def test_many_tables_have_a_rake_and_a_button():
    found = ph.showdown_many([["2c3c", "2d3d"]], "AsKsQsJsTs", [5, 5], rake=[1], button=[0])
    assert found.payouts.tolist() == [[4, 5]]


def test_many_all_ins_have_expected_payouts():
    chips = {"bets": [100, 100, 30], "folded": [False] * 3, "dead_money": 0, "rake": 0, "chip": 10}
    found = ph.expected_payouts(holes=[HANDS], boards=TURN, dead="", **chips, **HOLDEM, **WORK)
    assert found.tolist() == [pytest.approx(PAYOUTS)]
    assert ph.equity_many([HANDS[:2]], TURN, dead="9h8h")[0, 0] == pytest.approx(13 / 42)


def test_many_hands_meet_random_ones():
    sample = {"opponents": [3], "trials": 10, "seed": 1}
    found = ph.equity_vs_random(holes=["AsKs"], boards="QsJsTs", **sample, **HOLDEM, **WORK)
    assert found.tolist() == [1]
