"""Every way to complete a hand."""

from itertools import combinations

import numpy as np
import pytest

import primehand as ph


def test_counts_of_seven_cards_have_the_known_totals():
    counts = ph.strength_counts()
    assert (counts.shape, counts.sum(), np.count_nonzero(counts)) == ((7463,), 133_784_560, 4824)
    assert (counts[7462], counts @ np.arange(7463)) == (4324, 450_468_187_308)


def test_blocks_hold_every_five_card_hand_once():
    blocks = list(ph.every_hand(5))
    hands, strengths = (np.concatenate(arrays) for arrays in zip(*blocks, strict=True))
    assert len(blocks) > 1
    assert len(hands) == len(np.unique((1 << hands.astype(np.int64)).sum(axis=1))) == 2_598_960
    assert np.array_equal(strengths, ph.evaluate_many(hands))
    assert np.array_equal(np.bincount(strengths), ph.strength_counts(5))


@pytest.mark.parametrize("game", ["holdem", "short-deck", "stud-hilo", "razz", "deuce-to-seven"])
def test_known_and_dead_cards(game):
    known, dead = ["Ah", "Kh", "7h", "8h", "9c"], ["6h", "9d"]
    deck = ph.CARDS[16:] if game == "short-deck" else ph.CARDS
    left = [card for card in deck if card not in known + dead]
    expected = {
        frozenset(hand): ph.evaluate(hand, game=game).strength
        for hand in ([*known, *more] for more in combinations(left, 2))
    }
    [(hands, strengths)] = ph.every_hand(known=known, dead=dead, game=game)
    names = (frozenset(ph.CARDS[card] for card in hand) for hand in hands)
    assert dict(zip(names, strengths, strict=True)) == expected
    assert ph.strength_counts(known=known, dead=dead, game=game).sum() == len(expected)


@pytest.mark.parametrize("call", [ph.every_hand, ph.strength_counts])
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"cards": 4}, "5 to 7 cards, not 4"),
        ({"known": "As As"}, "As appears twice"),
        ({"known": "As", "dead": "As"}, "As is both known and dead"),
        ({"known": "2s", "game": "short-deck"}, "six to ace"),
        ({"game": "omaha"}, "not omaha"),
    ],
)
def test_errors_come_at_the_call(call, arguments, message):
    with pytest.raises(ValueError, match=message):
        call(**arguments)
