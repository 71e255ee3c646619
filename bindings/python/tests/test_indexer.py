import math
import pickle
from itertools import combinations, permutations

import numpy as np
import pytest

from primehand import Indexer


@pytest.mark.parametrize(
    ("rounds", "size"),
    [([2], 169), ([4], 16_432), ([2, 5], 123_156_254), ([2, 3, 1, 1], 2_428_287_420)],
)
def test_the_published_sizes(rounds, size):
    assert pickle.loads(pickle.dumps(Indexer(rounds))).size == size


def test_flops_share_a_number_just_if_some_renaming_of_suits_joins_them():
    flops, indexer = np.array(list(combinations(range(52), 3))), Indexer([3])
    renamed = [flops // 4 * 4 + np.array(suits)[flops % 4] for suits in permutations(range(4))]
    least = np.min([(1 << cards).sum(axis=1) for cards in renamed], axis=0)
    indices = indexer.index(flops)
    assert len(set(zip(least, indices, strict=True))) == len(set(least)) == indexer.size == 1755
    assert np.array_equal(indexer.multiplicity(range(1755)), np.bincount(indices.astype(int)))


def test_numbers_come_back_from_their_cards():
    indexer = Indexer([2, 3], game="short-deck")
    indices = np.arange(indexer.size)
    assert np.array_equal(indexer.index(indexer.cards(indices)), indices)
    assert indexer.multiplicity(indices).sum() == math.comb(36, 2) * math.comb(34, 3)


def test_text_and_lone_hands_have_the_promised_number():
    indexer = Indexer([2, 3])
    assert indexer.index(["AdQc 3h4cJh", "QsAh Jd3d4s"]).tolist() == [427_529] * 2
    assert indexer.index([["AdQc", "3h4cJh"]]).tolist() == [427_529]
    assert indexer.index("AdQc 3h4cJh") == indexer.index(indexer.cards(427_529)) == 427_529
    assert indexer.multiplicity(427_529) == 24


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Indexer([13, 13, 13]), "64 bits"),
        (lambda: Indexer([]), "one round or more"),
        (lambda: Indexer([2]).index([[0, 1], [7, 7]]), "^row 1: 3s appears twice"),
        (lambda: Indexer([2]).index([[0, 255]]), "^row 0: card 2 is missing"),
        (lambda: Indexer([2]).index([[0, 1, 2]]), r"expected the shape \(n, 2\)"),
        (lambda: Indexer([2]).index(["AsKs", "As"]), "^row 1: the hand must have 2 cards, not 1"),
        (lambda: Indexer([2]).cards([0, 169]), "^row 1: index 169 is past the end"),
        (lambda: Indexer([2]).multiplicity([0, -1]), "^row 1: .* not -1"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
