"""`primehand.numba` and `primehand.tensors`, against `evaluate_many`.

PyTorch is too large for every run: `PRIMEHAND_TENSORS=torch` tests it in place of the others.
"""

import importlib
import os
import subprocess
import sys
from functools import cache

import numpy as np
import pytest

import primehand as ph
from primehand import tensors

LIBRARIES = os.environ.get("PRIMEHAND_TENSORS", "numpy,array_api_strict,jax.numpy").split(",")
ANY_FIVE = [
    ("holdem", "standard"),
    ("stud-hilo", "back-straight"),
    ("short-deck", "standard"),
    ("short-deck", "trips-beat-straight"),
    ("razz", "standard"),
    ("deuce-to-seven", "standard"),
]
ROYAL = [51, 47, 43, 39, 35]
# Two more cards beside a royal flush, and the strength.
ODD_ROWS = [
    ([255, -1], 7462),
    ([0, 255], 7462),
    ([51, 0], 0),
    ([0, 0], 0),
    ([52, 0], 0),
    ([-2, 0], 0),
    ([256, 1], 0),
    ([254, 254], 0),
    ([2**31 - 1, -(2**31)], 0),
]


@cache
def every_five():
    return tuple(np.concatenate(arrays) for arrays in zip(*ph.every_hand(5), strict=True))


def hands(game, size, rows=20_000):
    """Half of them are rich in flushes."""
    rng, deck = np.random.default_rng(size), np.arange(16 * (game == "short-deck"), 52)
    keys = rng.random((rows, len(deck))) - 0.4 * (deck % 4 == rng.integers(8, size=(rows, 1)))
    return rng.permuted(deck[keys.argsort()[:, :size]], axis=1).astype(np.uint8)


def ragged(game):
    cards = hands(game, 7)
    cards[::3, 1], cards[::4, 6] = 255, 255
    return cards


def other_sizes():
    """Rows for best five and three-card poker, with strengths. The first three are no hands."""
    for game, fewest, size in [("best-five", 5, 13), ("best-five", 5, 8), ("three-card", 3, 3)]:
        cards = hands(game, size)
        cards[np.arange(size) >= fewest + np.arange(len(cards))[:, None] % 16] = 255
        expected = ph.evaluate_many(cards, game=game)
        cards[0, 0], cards[1, 0], cards[2, 0], expected[:3] = 255, cards[1, 1], 52, 0
        yield game, cards, expected


@pytest.fixture(params=LIBRARIES)
def strengths(request):
    xp = importlib.import_module(request.param)

    def call(cards, **game):
        given = xp.asarray(cards)
        found = tensors.strengths(given, **game)
        assert (type(found), found.dtype) == (type(given), xp.int32)
        return np.from_dlpack(found)

    return call


def test_tensors_on_every_five_cards(strengths):
    cards, expected = every_five()
    assert np.array_equal(strengths(cards), expected)


@pytest.mark.parametrize(("game", "rules"), ANY_FIVE)
def test_tensors_on_seeded_hands(strengths, game, rules):
    cards = ragged(game)
    expected = ph.evaluate_many(cards, game=game, rules=rules)
    found = strengths(cards.reshape(100, -1, 7), game=game, rules=rules)
    assert np.array_equal(found, expected.reshape(100, -1))


def test_tensors_on_hands_of_other_sizes(strengths):
    for game, cards, expected in other_sizes():
        assert np.array_equal(strengths(cards, game=game), expected)
    cards, expected = (array[::7].copy() for array in every_five())
    assert np.array_equal(strengths(cards, game="Best Five"), expected)
    with pytest.raises(ValueError, match=r"\(…, 3\)"):
        strengths(cards, game="three-card")


def test_tensors_give_0_for_what_is_no_hand(strengths):
    rows = np.array([ROYAL + more for more, _ in ODD_ROWS], np.int32)
    assert strengths(rows).tolist() == [strength for _, strength in ODD_ROWS]
    assert strengths(np.array([[*ROYAL[:4], -1], ROYAL], np.int8)).tolist() == [0, 7462]
    assert strengths(np.array([[*ROYAL, 0]], np.uint8), game="short-deck").tolist() == [0]
    assert strengths(np.empty((0, 6), np.uint8)).shape == (0,)
    with pytest.raises(ValueError, match="5 to 7"):
        strengths(rows[:, :4])
    with pytest.raises(TypeError, match="expected integers"):
        strengths(rows.astype(np.float32))
    with pytest.raises(ValueError, match="not omaha"):
        strengths(rows, game="omaha")


def test_a_long_number_does_not_wrap_round_to_a_card():
    assert tensors.strengths(np.array([[*ROYAL, 2**32]])).tolist() == [0]


def test_jax_traces_it():
    import jax

    cards = ragged("holdem")
    for traced in (jax.jit(tensors.strengths), jax.jit(jax.vmap(tensors.strengths))):
        assert np.array_equal(traced(cards), ph.evaluate_many(cards))


def in_numba(game="holdem", rules="standard"):
    from numba import njit

    from primehand.numba import evaluator

    strength = evaluator(game, rules)

    @njit
    def each(cards):
        found = np.empty(len(cards), np.int64)
        for row in range(len(found)):
            found[row] = strength(cards[row])
        return found

    return each


def test_numba_on_every_five_cards_and_on_what_is_no_hand():
    each, (cards, expected) = in_numba(), every_five()
    assert np.array_equal(each(cards), expected)
    rows = np.array([ROYAL + more for more, _ in ODD_ROWS] + [[*ROYAL, 2**32, 1]])
    assert each(rows).tolist() == [strength for _, strength in ODD_ROWS] + [0]
    for size in (0, 4, 8, 52, 200):
        assert each(np.arange(size)[None] % 52).tolist() == [0]


@pytest.mark.parametrize(("game", "rules"), ANY_FIVE)
def test_numba_on_seeded_hands(game, rules):
    cards = ragged(game)
    expected = ph.evaluate_many(cards, game=game, rules=rules)
    assert np.array_equal(in_numba(game, rules)(cards), expected)


def test_numba_on_hands_of_other_sizes():
    each = {game: in_numba(game) for game in ("best-five", "three-card")}
    for game, cards, expected in other_sizes():
        assert np.array_equal(each[game](cards), expected)
        assert each[game](np.arange(14, dtype=np.uint8)[None]).tolist() == [0]
    assert np.array_equal(each["best-five"](every_five()[0]), every_five()[1])
    assert each["three-card"](np.uint8([[255, 51, 255, 47, 43]])).tolist() == [741]


def test_numba_in_omaha():
    from primehand.numba import evaluator

    strength, cards = evaluator("omaha"), hands("omaha", 11)
    holes, boards = cards[:, :6].copy(), cards[:, 6:].copy()
    holes[::2, 0], holes[::3, 5], boards[::5, 4], boards[::7, 3] = 255, 255, 255, 255
    expected = ph.evaluate_many(holes, boards, game="omaha")
    assert list(map(strength, holes, boards)) == expected.tolist()
    for hole, board in [
        ([0, 1, 2], [4, 5, 6]),
        ([0, 1, 2, 3], [3, 5, 6]),
        ([0, 1, 2, 99], [4, 5, 6]),
    ]:
        assert strength(np.uint8(hole), np.uint8(board)) == 0
    with pytest.raises(ValueError, match="badugi"):
        evaluator("badugi")


SIMULATOR = """
import numpy as np
from numba import njit, prange
from primehand.numba import evaluator, strength

omaha, best_five, three_card = map(evaluator, ["omaha", "best-five", "three-card"])

@njit(cache=True, parallel=True)
def total(cards):
    found = 0
    for row in prange(len(cards)):
        others = best_five(cards[row]) + three_card(cards[row, 4:])
        found += strength(cards[row, :7]) + omaha(cards[row, :4], cards[row, 4:]) + others
    return found

print(total(np.uint8([[51, 47, 0, 1, 43, 39, 35]] * 10)), sum(total.stats.cache_hits.values()))
"""


def test_a_parallel_function_is_cached(tmp_path):
    (tmp_path / "simulator.py").write_text(SIMULATOR)
    command = [sys.executable, "-W", "error", tmp_path / "simulator.py"]
    runs = [subprocess.run(command, capture_output=True, text=True) for _ in range(2)]
    assert [(run.stdout, run.stderr) for run in runs] == [("231250 0\n", ""), ("231250 1\n", "")]
