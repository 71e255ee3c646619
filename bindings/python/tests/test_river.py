import pickle
from itertools import combinations

import numpy as np
import oracle
import pytest

from primehand import COMBOS, Range, River, board_equities, equity_histograms, potential

PAIRS = [(high, low) for high in range(52) for low in range(high)]
HOLDS = np.array([[card in pair for card in range(52)] for pair in PAIRS])
CAN_MEET = HOLDS.astype(np.float32) @ HOLDS.T == 0
WEIGHTS = np.random.default_rng(12).integers(0, 9, (3, 1326)) / 4


def walk(strengths, weights):
    """Every combo against every other."""
    meets = CAN_MEET & (strengths > 0) & (strengths[:, None] > 0)
    ahead, level = strengths[:, None] > strengths, strengths[:, None] == strengths
    return np.array([weights @ (meets & case).astype("f4").T for case in (ahead, level, True)])


def on_each_river(turn, weights):
    cards = oracle.indices(turn)
    rivers = [River([*cards, card]) for card in range(52) if card not in cards]
    return np.array([walk(river.strengths, weights) for river in rivers]).transpose(1, 0, 2)


def test_combos_are_in_the_stated_order():
    assert tuple(map(oracle.text, PAIRS)) == COMBOS


@pytest.mark.parametrize(
    ("board", "game"),
    [("Ks9d7c4h2s", "holdem"), ("9h9s7h4h2h", "holdem"), ("As9s8s7d6s", "short-deck")],
)
def test_a_river_agrees_with_brute_force(board, game):
    river, cards = River(board, game=game), oracle.indices(board)
    blocked = {*cards, *range(16 if game == "short-deck" else 0)}
    keys = [() if blocked & set(pair) else oracle.key(pair, cards, game) for pair in PAIRS]
    order = {key: place for place, key in enumerate(sorted(set(keys)))}
    strengths = np.array([order[key] for key in keys])
    assert np.array_equal(np.unique(river.strengths, return_inverse=True)[1], strengths)

    for weights in (WEIGHTS, WEIGHTS[0], np.asfortranarray(WEIGHTS, np.float32), WEIGHTS[:0]):
        found = np.array(river.against(weights))
        assert found.dtype == weights.dtype
        assert np.array_equal(found, walk(strengths, weights))
    assert np.array_equal(pickle.loads(pickle.dumps(river)).strengths, river.strengths)


def test_weights_may_be_a_range_or_its_text():
    river, hands = River("Ks9d7c4h2s"), Range("AA,QQ:0.5")
    for weights in (hands, "AA,QQ:0.5", hands.weights().tolist()):
        assert [part[COMBOS.index("AhKh")] for part in river.against(weights)] == [3, 0, 6]


def test_equities_on_a_turn_sum_its_rivers():
    win, tie, total = on_each_river("Kh9h4c4d", WEIGHTS[0]).sum(axis=1)
    with np.errstate(invalid="ignore"):
        expected = (win + tie / 2) / total
    assert np.isnan(expected).sum() == 1326 - 1128
    found = board_equities(["2c3c4c", "Kh9h4c4d"], WEIGHTS[0])
    np.testing.assert_allclose(found[1], expected, rtol=1e-12)
    single = board_equities("Kh9h4c4d", WEIGHTS[0], dtype=np.float32)
    assert (single.shape, single.dtype) == ((1326,), np.float32)
    np.testing.assert_allclose(single, expected, rtol=1e-6)


def test_histograms_count_each_river_in_its_bin():
    win, tie, total = on_each_river("Kh9h4c4d", np.ones(1326)).astype(int)
    bins = np.minimum((2 * win + tie) * 30 // np.maximum(2 * total, 1), 29)
    expected = np.array([((bins == at) & (total > 0)).sum(axis=0) for at in range(30)]).T
    assert np.array_equal(equity_histograms("Kh9h4c4d", 30), expected)
    many = equity_histograms(["2c3c4c", "Kh9h4c4d"], bins=30)
    assert np.array_equal(many[1], expected)
    assert set(many[0].sum(axis=1).tolist()) == {0, len(list(combinations(range(47), 2)))}


def test_the_published_potential():
    found = potential("AdQc", "3h4cJh")
    expected = pytest.approx((0.58511, 0.20832, 0.27369), abs=5e-6)
    assert (found.strength, found.positive, found.negative) == expected


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: River("Ks9d7c4h"), "must have 5 cards, not 4"),
        (lambda: River("Ks9d7c4hKs"), "Ks appears twice"),
        (lambda: River("Ks9d7c4h2s", game="omaha"), "omaha"),
        (lambda: River("Ks9d7c4h2s").against(np.ones(1325)), "expected 1326 weights"),
        (lambda: River("Ks9d7c4h2s").against([[1] * 1326, [-1] * 1326]), "^row 1: the weight of"),
        (lambda: River("Ks9d7c4h2s").against([np.nan] * 1326), "^the weight of .* NaN"),
        (lambda: board_equities(["Ks9d7c", "Ks9d"]), "^row 1: .*board"),
        (lambda: board_equities([""]), "^row 0: .*board"),
        (lambda: board_equities([[0, 1, 300]]), "^row 0: card 3 of the board is 300"),
        (lambda: board_equities(["Ks9d7c"], WEIGHTS), "opponent: expected the shape"),
        (lambda: board_equities(["Ks9d7c"], -WEIGHTS[0]), "not negative"),
        (lambda: equity_histograms("Ks9d7c", 0), "at least one bin"),
        (lambda: equity_histograms("Ks9dKs"), "^Ks appears twice"),
        (lambda: equity_histograms(""), "board"),
        (lambda: potential("AdQc", "Ad4cJh"), "Ad appears twice: .* of the board .* of the hand"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
