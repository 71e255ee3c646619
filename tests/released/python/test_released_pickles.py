"""The release's pickles open whole, and today's results still hold every field of them."""

import dataclasses
import pickle
from pathlib import Path

import pytest
from released_results import results

STORED = Path(__file__).parents[1] / "stored"
WORDING = {"description", "reason"}
FIELDS = {
    "ComboEquity": "frequency equity",
    "EquityReport": "players trials seed deals notes",
    "EulerTally": "player1 player2 ties title_lines",
    "Hand": "category description best rank low",
    "Outcome": "winners reason players pots",
    "Outs": "players leaders unseen",
    "PlayerEquity": "equity win tie std_error categories combos",
    "PlayerOuts": "now outs ties",
    "Pot": "chips players winners low_winners",
    "Seat": "hand folded share payout returned",
}


def assert_same(today, stored):
    assert type(today) is type(stored)
    if dataclasses.is_dataclass(stored):
        names = FIELDS[type(stored).__name__].split()
        # Programs build and match results by position, so a newer field has a default.
        rebuilt = type(stored)(*(getattr(stored, name) for name in names))
        assert (rebuilt, repr(rebuilt)) == (stored, repr(stored))
        for name in set(names) - WORDING:
            assert_same(getattr(today, name), getattr(stored, name))
    elif isinstance(stored, dict):
        assert today.keys() == stored.keys()
        for key in stored:
            assert_same(today[key], stored[key])
    elif isinstance(stored, list | tuple):
        for pair in zip(today, stored, strict=True):
            assert_same(*pair)
    elif isinstance(stored, float):
        assert today == pytest.approx(stored, abs=1e-9)
    else:
        assert (today, hash(today)) == (stored, hash(stored))
        assert getattr(today, "low", None) == getattr(stored, "low", None)


@pytest.mark.parametrize("protocol", [0, 5])
def test_stored_results_are_todays(protocol):
    stored = pickle.loads((STORED / f"results-{protocol}.pickle").read_bytes())
    assert_same(results(), stored)
    assert pickle.loads(pickle.dumps(stored, protocol)) == stored
