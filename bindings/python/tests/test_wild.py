"""Wild cards. The core's own tests prove the ranks; these prove each way of asking for them."""

import pickle
from itertools import chain, combinations

import numpy as np
import pandas as pd
import pytest

import primehand
from primehand import CARDS, Rank, categories, describe, evaluate, evaluate_many

NAMES = (*CARDS, "Jk", "Jk")


def dealt(rows, cards, deck=54):
    return np.random.default_rng(25).random((rows, deck)).argsort()[:, :cards].astype(np.uint8)


def test_a_hand_in_every_form():
    for cards, board in [
        ("As Ah 2c Jk Joker", None),
        ("As 🃏 / Ah 2c Jk", None),
        (["As", "Jk"], ["Ah", "2c", "Jk"]),
        (["Jk", "Jk", "As", "Ah", "2c"], None),
        ([51, 50, 0, 52, 53], None),
        (bytes([51, 53]), np.array([50, 0, 52])),
    ]:
        rank = evaluate(cards, board, wild="2,joker")
        assert (rank.ranking, rank.class_id, rank.strength) == ("wild", 1, 7475)
        assert (rank.category, str(rank)) == ("five of a kind", "five of a kind, aces")


def test_which_cards_play_and_as_what():
    hand = describe("9s 8h 2c 6d 5s Kd", wild="2")
    assert (hand.description, hand.wilds) == ("straight, nine high", 1)
    assert hand.best == ("9s", "8h", "2c", "6d", "5s")
    assert hand.plays_as == ("9s", "8h", "7s", "6d", "5s")
    assert primehand.best_five("Ks Kh Jk 7c 4d", wild="bug") == ("Ks", "Kh", "Jk", "7c", "4d")
    assert pickle.loads(pickle.dumps(hand)) == hand
    assert (describe("As Ks Qs Js Ts").wilds, describe("As Ks Qs Js Ts").plays_as) == (0, ())


def test_wild_ranks_compare_only_with_each_other():
    royal = evaluate("As Ks Qs Js Ts", wild="2")
    assert royal == evaluate("As Ks Qs Js 2d", wild="2") == Rank.from_strength(7462, "wild")
    assert royal < evaluate("3s 3h 3d 3c 2d", wild="2") == Rank(12, "wild")
    assert royal != evaluate("As Ks Qs Js Ts")
    with pytest.raises(TypeError, match="wild and standard"):
        _ = royal < evaluate("As Ks Qs Js Ts")


def test_the_totals_with_one_joker():
    hands = np.fromiter(chain.from_iterable(combinations(range(53), 5)), np.uint8).reshape(-1, 5)
    counts = np.bincount(categories(evaluate_many(hands, wild="joker"), wild="joker"))
    named = dict(zip(primehand.CATEGORIES, counts.tolist(), strict=True))
    assert (named["five of a kind"], named["flush"], named["one pair"]) == (13, 7804, 1268088)


@pytest.mark.parametrize("wild", ["joker", "2,bug"])
def test_arrays_in_every_form_agree_with_single_hands(wild):
    cards = dealt(600, 9)
    hands = cards[:, :7]
    expected = [evaluate(hand, wild=wild).strength for hand in hands]
    names = [[NAMES[index] for index in hand] for hand in hands]
    texts = [" ".join(hand) for hand in names]
    for given in [
        (hands,),
        (hands.astype(np.int64),),
        (texts,),
        (names,),
        (pd.DataFrame(names),),
        (hands[:, :2], hands[:, 2:]),
        ([text[:5] for text in texts], [text[6:] for text in texts]),
    ]:
        assert evaluate_many(*given, wild=wild).tolist() == expected
    holes = np.stack([cards[:, :2], cards[:, 7:]], axis=1)
    assert evaluate_many(holes, cards[:, 2:7], wild=wild)[:, 0].tolist() == expected
    assert evaluate_many(["Jk As", "3c 4d"], "Jk Ah Ad", wild=wild)[0] == 7475


def test_missing_cards_are_as_where_nothing_is_wild():
    cards = dealt(500, 9, deck=52)
    holes, boards = cards[:, :4].reshape(-1, 2, 2).copy(), cards[:, 4:].copy()
    holes[::3, 0] = holes[::5, 1] = boards[::2, 4] = boards[::4, 3] = boards[::7] = 255
    expected = evaluate_many(holes, boards, allow_short=True)
    assert (evaluate_many(holes, boards, allow_short=True, wild="none") == expected).all()
    with pytest.raises(ValueError, match=r"row 7: player 1's hand comes to 2 cards"):
        evaluate_many(holes, boards, wild="2")
    assert evaluate_many(np.empty((0, 7), np.uint8), wild="2").shape == (0,)


@pytest.mark.parametrize(
    ("cards", "wild", "message"),
    [
        ("As Ks Qs Js Jk", None, "wild="),
        (["As", "Ks", "Qs", "Js", "Joker"], None, "wild="),
        ([51, 47, 43, 39, 52], None, "wild="),
        ([51, 47, 43, 39, 53], "2", "include joker or bug; list them with wild="),
        ([51, 47, 43, 52, 52], "joker", "card 5 is 52 again"),
        ([51, 47, 43, 39, 54], "joker", "card 5 is 54"),
        ("Jk Jk As Ks Jk", "bug", "card 5 is a third joker"),
        (["Jk", "Jk", "As", "Ks", "Jk"], "bug", "card 5 is a third joker"),
        ("2s 2s As Ks Qs", "2", "2s appears twice"),
        ("As Ks Qs Js Ts", "twos", "names no wild card"),
    ],
)
def test_errors(cards, wild, message):
    for call in [evaluate, describe, lambda cards, wild: evaluate_many([cards], wild=wild)]:
        with pytest.raises(ValueError, match=message):
            call(cards, wild=wild)


def test_what_takes_no_wild_cards_says_so():
    with pytest.raises(ValueError, match="omaha takes no wild cards"):
        evaluate("As Ks 2d 2c", "Qs Js 3d", game="omaha", wild="2")
    with pytest.raises(ValueError, match="razz takes no wild cards"):
        evaluate_many(["As 2d 3c 4h 5s"], game="razz", wild="joker")
    for player in ["As Jk", ["As", "Jk"], [51, 52]]:
        with pytest.raises(ValueError, match="equity, outs and ranges take no wild cards"):
            primehand.equity(player, "QQ")
    with pytest.raises(ValueError, match="equity takes no wild cards"):
        primehand.equity("AA", "QQ", wild="2")
    with pytest.raises(ValueError, match="ranges take no wild cards"):
        primehand.Range("AsJk")
