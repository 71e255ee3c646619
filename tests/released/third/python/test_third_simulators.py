"""The calls for simulators and the two new games, with each argument by its name."""

import numpy as np
from numba import njit

import primehand as ph
from primehand import tensors
from primehand.numba import evaluator, strength

HOLDEM = {"game": "holdem", "rules": "standard"}
ROYAL = [51, 47, 43, 39, 35]
CATEGORIES = """high card, one pair, two pair, three of a kind, straight, flush, full house, \
four of a kind, straight flush, royal flush, one card, two cards, three cards, four cards"""

omaha = evaluator(game="omaha", rules="standard")
best_five, three_card = evaluator("best-five"), evaluator("three-card")


def test_compiled_code_ranks_hands():
    @njit
    def each(cards):
        high = strength(cards[:7]), omaha(cards[3:7], cards[:3]), best_five(cards)
        return (*high, three_card(cards[:3]), strength(cards[:4]))

    assert each(np.array([*ROYAL, 0, 1, 2])) == (7462, 7462, 7462, 741, 0)


def test_tensors_are_ranked():
    cards = np.array([[[*ROYAL, 255, -1], [*ROYAL, 51, 0]]])
    found = tensors.strengths(cards=cards, **HOLDEM)
    assert (found.tolist(), found.dtype) == ([[7462, 0]], np.int32)
    assert tensors.strengths(np.array([*ROYAL, *range(8)]), game="best-five") == 7462
    assert tensors.strengths(np.array(ROYAL[:3]), game="three-card") == 741


def test_categories_keep_their_numbers():
    assert ph.CATEGORIES[:14] == tuple(CATEGORIES.split(", "))
    found = ph.categories(strengths=[0, 1, 7462], **HOLDEM)
    assert (found.tolist(), found.dtype) == ([255, 0, 9], np.uint8)
    assert ph.categories([1, 704, 705, 741], game="three-card").tolist() == [0, 5, 4, 8]


def test_ranks_come_from_strengths():
    assert ph.Rank.from_strength(strength=7462, ranking="standard") == ph.evaluate(ROYAL)
    assert ph.Rank.from_strength(741, "three-card") == ph.evaluate("AsKsQs", game="three-card")
    assert ph.evaluate([*ROYAL, *range(8)], game="best-five") == ph.Rank.from_strength(7462)


def test_other_programs_numbers_are_read():
    aces_of_spades = {"treys": 268442665, "rlcard": 0, "openspiel": 51, "ompeval": 48}
    for name, number in aces_of_spades.items():
        assert ph.from_numbering(cards=[number, -1], name=name).tolist() == [51, 255]
    assert ph.from_numbering([[2, 1, 4, 2]], "uci").tolist() == [[51, 0]]


def test_every_hand_is_walked():
    options = {"cards": 6, "known": ROYAL, "dead": "2c", **HOLDEM}
    counts = ph.strength_counts(**options)
    assert (counts.shape, counts[7462], counts.sum()) == ((7463,), 46, 46)
    [(cards, strengths)] = ph.every_hand(**options)
    assert (cards.shape, cards.dtype, strengths.tolist()) == ((46, 6), np.uint8, [7462] * 46)


def test_short_hands_may_be_allowed():
    holes, boards = ["AsKs", "AsKs"], ["", "QsJsTs"]
    assert ph.evaluate_many(holes, boards, allow_short=True).tolist() == [0, 7462]
    made = ph.classify_many(holes, boards, allow_short=True).made
    assert (made[0], ph.MADE_HANDS[made[1]]) == (255, "straight flush")
