"""Every call of the release, with each argument by its name."""

import numpy as np
import pytest
from distributed import Client, LocalCluster

import primehand as ph

NAMES = """CARDS ComboEquity EquityReport EulerTally Hand Outcome Outs PlayerEquity PlayerOuts Pot
Range Rank Seat best_five describe equity equity_on_cluster evaluate evaluate_many outs score_euler
showdown"""
SEVEN = [23, 21, 49, 28, 22, 11, 1]
SHORT = {"game": "short-deck", "rules": "trips-beat-straight"}
TURN = {"board": "Qh 7h 2c 3d", "dead": "Qd", "game": "holdem", "rules": "standard"}


def test_the_names_are_exported():
    assert set(NAMES.split()) <= set(ph.__all__)
    assert tuple(rank + suit for rank in "23456789TJQKA" for suit in "cdhs") == ph.CARDS
    assert isinstance(ph.__version__, str)


def test_cards_come_in_any_form():
    names = [ph.CARDS[card] for card in SEVEN]
    forms = ["".join(names), names, set(names), iter(names), SEVEN, bytes(SEVEN), np.array(SEVEN)]
    for cards in forms:
        assert ph.evaluate(cards) == ph.Rank(2076)
    assert ph.evaluate(SEVEN[:2], SEVEN[2:]) == ph.Rank(2076)


def test_a_rank_has_numbers_and_an_order():
    rank = ph.Rank(class_id=1609, ranking="standard", low_class_id=1)
    assert (rank.ranking, rank.class_id, rank.strength) == ("standard", 1609, 5854)
    assert (rank.category, rank.low) == ("straight", ph.Rank(1, "ace-to-five"))
    assert ph.Rank(1) > rank >= ph.Rank(1609) <= rank < ph.Rank(2) != ph.Rank(2, "badugi")
    with pytest.raises(TypeError):
        sorted([rank, ph.Rank(1, "short-deck")])


def test_a_hand_is_described():
    arguments = {"cards": "9s9d", "board": "9h8c7dJcTd", **SHORT}
    hand = ph.describe(**arguments)
    assert (hand.category, hand.rank) == ("three of a kind", ph.evaluate(**arguments))
    assert hand.best == ph.best_five(**arguments) == ("9h", "9s", "9d", "Jc", "Td")
    assert isinstance(hand.description, str)
    assert ph.describe("As Ad", game="stud").rank is None


@pytest.mark.parametrize("width", [5, 6, 7])
@pytest.mark.parametrize("dtype", [np.uint8, np.int64])
def test_many_hands_give_strengths(width, dtype):
    strengths = ph.evaluate_many(hands=np.array([SEVEN] * 3, dtype)[:, :width])
    assert (strengths.dtype, strengths.tolist()) == (np.uint16, [5387] * 3)
    assert ph.evaluate_many([SEVEN[:width]]).tolist() == [5387]


def test_a_range_is_a_collection():
    hands = ph.Range(hands={"AhKh": 0.25, ("Qs", "Qc"): 1})
    assert (len(hands), list(hands), hands.notes) == (2, ["AhKh", "QsQc"], ())
    assert (hands.weight(cards="KhAh"), "QcQs" in hands, "AsKs" in hands) == (0.25, True, False)
    assert {hands.without(dead="Ah")} == {ph.Range("QsQc")}
    assert ph.Range(str(hands)) == hands


def test_a_showdown_takes_its_options():
    hands = ["9s9d", "JsTs", "9s9c"]
    options = {"board": "9h8c7dAcKd", "bets": iter([5, 5, 1]), "folded": {2}, "multi_deck": True}
    assert [seat.payout for seat in ph.showdown(*hands, **options, **SHORT).players] == [11, 0, 0]


def test_equity_and_outs_take_their_options():
    exact = ph.equity([50, 46], ph.Range("QQ"), **TURN, exact=True, threads=1, progress=float)
    assert exact.players[0].equity == pytest.approx(7 / 43)
    assert len(ph.outs("AhKh", "QsQc", **TURN).players[0].outs) == 7
    sampled = ph.equity("AhKh", "QQ", **TURN, trials=5000, seed=7)
    assert (sampled.trials, sampled.seed) == (5000, 7)
    assert abs(sampled.players[0].equity - 7 / 43) < 6 * sampled.players[0].std_error
    alone = ph.equity("As?", precision=0.01)
    assert [player.std_error <= 0.01 for player in alone.players] == [True, True]


def test_a_cluster_gives_what_one_machine_does():
    options = {**TURN, "trials": 5000, "seed": 7, "categories": True, "combos": True}
    local = {"n_workers": 1, "processes": False, "host": "127.0.0.1", "protocol": "tcp://"}
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(**local, **quiet) as cluster, Client(cluster, timeout=120) as client:
        report = ph.equity_on_cluster(client, "AhKh", "QQ", **options)
    assert report == ph.equity("AhKh", "QQ", **options)


def test_euler_takes_text_bytes_or_a_path(tmp_path):
    text = "AS KS QS JS TS AS 2C 3C 4C 7D\n"
    data, path = text.encode(), tmp_path / "deals.txt"
    path.write_bytes(data)
    for deals in [text, data, bytearray(data), memoryview(data), path]:
        tally = ph.score_euler(deals=deals, multi_deck=True)
        assert (tally, tally.deals) == (ph.EulerTally(1, 0, 0, ()), 1)
    with pytest.raises(FileNotFoundError):
        ph.score_euler(tmp_path / "missing.txt")


@pytest.mark.parametrize(
    ("kind", "call"),
    [
        (ValueError, lambda: ph.evaluate("As As Kd Qd Jd")),
        (ValueError, lambda: ph.evaluate(SEVEN, game="snap")),
        (ValueError, lambda: ph.evaluate_many([[0, 1, 2, 3, 52]])),
        (ValueError, lambda: ph.Rank(0)),
        (ValueError, lambda: ph.Range("ZZ")),
        (ValueError, lambda: ph.equity("AA", "AA", "AA")),
        (ValueError, lambda: ph.showdown("AsKs", "QdQc", board="2c3c4d", bets=[1])),
        (ValueError, lambda: ph.score_euler("AS KS")),
        (TypeError, lambda: ph.evaluate(7)),
        (TypeError, lambda: ph.evaluate_many(np.zeros((1, 5)))),
        (TypeError, lambda: ph.score_euler(7)),
        (ZeroDivisionError, lambda: ph.equity("AsKs", trials=1 << 34, progress=lambda _: 1 / 0)),
    ],
)
def test_errors_keep_their_types(kind, call):
    with pytest.raises(kind):
        call()
