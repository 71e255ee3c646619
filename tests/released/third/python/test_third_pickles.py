"""The release's pickles of its new rankings open whole."""

import pickle
from pathlib import Path

import primehand as ph


def results():
    """The release pickled these as `stored/rankings.pickle`."""
    return (
        ph.evaluate("As Ah Ad Jk 2c", wild="2,joker"),
        ph.evaluate("As 2d 3h", game="three-card"),
        ph.describe("9s 8h 2c 6d 5s Jk", wild="2,bug"),
    )


def test_stored_ranks_and_hands_are_todays():
    stored = Path(__file__).parents[1] / "stored" / "rankings.pickle"
    *ranks, hand = pickle.loads(stored.read_bytes())
    *todays_ranks, todays_hand = results()
    assert ranks == todays_ranks
    assert [(rank.ranking, rank.class_id) for rank in ranks] == [("wild", 1), ("three-card", 37)]
    for name in ["category", "best", "rank", "plays_as", "wilds"]:
        assert getattr(hand, name) == getattr(todays_hand, name)
