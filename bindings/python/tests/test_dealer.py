import pickle

import numpy as np
import oracle
import pytest

from primehand import Dealer


def rows(dealt):
    return np.hstack([cards.reshape(len(cards), -1) for cards in dealt])


@pytest.mark.parametrize(
    ("options", "players", "hand", "board"),
    [
        ({}, 10, 2, (5,)),
        ({"game": "omaha"}, 9, 4, (5,)),
        ({"game": "omaha", "hole": 6, "boards": ["", ""]}, 7, 6, (2, 5)),
        ({"game": "stud"}, 7, 7, (0,)),
        ({"game": "razz"}, 8, 6, (1,)),
        ({"game": "deuce-to-seven"}, 6, 5, (0,)),
        ({"game": "badugi"}, 2, 4, (0,)),
    ],
)
def test_tables_have_the_game_s_shape_and_no_card_twice(options, players, hand, board):
    holes, boards = Dealer(1, **options).deal(100, players)
    assert (holes.shape, boards.shape) == ((100, players, hand), (100, *board))
    assert holes.dtype == boards.dtype == np.uint8
    assert all(len(set(row)) == len(row) and max(row) < 52 for row in rows((holes, boards)))


def test_a_seed_gives_the_same_tables_however_they_are_cut():
    whole, dealer = rows(Dealer(7).deal(4e4, 6)), Dealer(7)
    assert np.array_equal(np.vstack([rows(dealer.deal(n, 6)) for n in (1, 99, 39_900)]), whole)
    for other in (Dealer(8), Dealer(7, stream=1)):
        assert (rows(other.deal(40_000, 6)) == whole).mean() < 0.03


def test_the_size_of_a_hand_may_be_given_to_either_call():
    early, late = Dealer(1, "omaha", hole=5).deal(9, 2), Dealer(1, "omaha").deal(9, 2, hole=5)
    assert np.array_equal(rows(early), rows(late))


@pytest.mark.parametrize("known", [["AsAh", None, [44]], {2: "Kc", 0: iter(["As", "Ah"])}])
def test_known_cards_stay_and_the_rest_come_evenly(known):
    dealt = rows(Dealer(5, known=known, board="2c2d2h", dead="2s").deal(45_000, 3))
    assert (dealt[:, [0, 1, 4, 6, 7, 8]] == oracle.indices("AsAhKc2c2d2h")).all()
    for place in (2, 3, 5, 9, 10):
        cards, counts = np.unique(dealt[:, place], return_counts=True)
        assert set(cards.tolist()) == set(range(52)) - set(oracle.indices("AsAhKc2c2d2h2s"))
        assert ((counts - 1000) ** 2 / 1000).sum() < 100


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: Dealer(-1), ValueError, "seed"),
        (lambda: Dealer(1).deal(-1, 2), ValueError, "tables"),
        (lambda: Dealer(1).deal(1, 11), ValueError, "players"),
        (lambda: Dealer(1, "omaha", hole=6).deal(1, 8), ValueError, "53 more cards"),
        (lambda: Dealer(1, hole=3).deal(1, 2), ValueError, "not 3"),
        (lambda: Dealer(1, known=["As"], dead="As").deal(1, 2), ValueError, "As appears twice"),
        (lambda: Dealer(1, known={2: "As"}).deal(1, 2), ValueError, "player 3"),
        (lambda: Dealer(1, known="AsAh"), TypeError, "known: expected a list"),
        (lambda: Dealer(1, board="", boards=[""]), ValueError, "not both"),
        (lambda: pickle.dumps(Dealer(1)), TypeError, "a stream of its own"),
    ],
)
def test_bad_input_is_refused(call, error, message):
    with pytest.raises(error, match=message):
        call()
