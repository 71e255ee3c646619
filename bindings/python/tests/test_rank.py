import operator

import pytest

from primehand import Rank, evaluate


def test_a_rank_has_numbers_and_words():
    rank = evaluate("7s 5d 4s 3s 2s")
    assert (rank.class_id, rank.strength, rank.category, rank.low) == (7462, 1, "high card", None)
    assert repr(evaluate("As Ks Qs Js Ts")) == "<Rank standard 1: royal flush>"


@pytest.mark.parametrize(
    ("game", "winner", "loser"),
    [
        ("holdem", "As Ah Ad Ks Kh", "6s 7s 8s 9s Js"),
        ("short-deck", "6s 7s 8s 9s Js", "As Ah Ad Ks Kh"),
        ("razz", "As 2s 3s 4s 5s", "7s 5d 4s 3s 2s"),
        ("deuce-to-seven", "7s 5d 4s 3s 2s", "As 2d 3s 4s 5s"),
        ("badugi", "Ks Qd Jh Tc", "As 2d 3h 4h"),
    ],
)
def test_the_greater_rank_wins(game, winner, loser):
    winner, loser = evaluate(winner, game=game), evaluate(loser, game=game)
    orders = [operator.gt, operator.ge, operator.ne, operator.eq, operator.le, operator.lt]
    assert [order(winner, loser) for order in orders] == [True] * 3 + [False] * 3
    assert winner.strength > loser.strength


def test_equal_hands_hash_alike():
    assert len({evaluate("As Ks Qs Js Ts"), evaluate("Ah Kh Qh Jh Th", game="stud"), Rank(1)}) == 1


@pytest.mark.parametrize("other", [Rank(1, "short-deck"), 1, None])
def test_only_ranks_of_one_ranking_have_an_order(other):
    assert Rank(1) != other
    for order in (operator.lt, operator.le, operator.gt, operator.ge):
        with pytest.raises(TypeError):
            order(Rank(1), other)


def test_hi_lo_compares_as_its_high_and_shows_its_low():
    without_low = evaluate("As Ks Qs Js 2s 3d 4d", game="stud-hilo")
    assert without_low.low is None
    wheel = evaluate("As 2d 3s 4s 5h Kd Kh", game="stud-hilo")
    assert wheel == evaluate("As 2d 3s 4s 5h")
    assert wheel.low == Rank(1, "ace-to-five")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([0], "standard classes run from 1 to 7462"),
        ([65537], "class_id is 65537"),
        ([1405, "short-deck"], "from 1 to 1404"),
        ([1, "holdem"], "unknown ranking"),
        ([1, "standard", -1], "low_class_id is -1"),
        ([1, "standard", 57], "lows that qualify run from 1 to 56"),
        ([1, "badugi", 1], "no game has a low"),
        ([1, "short-deck", 1], "no game has a low"),
        ([1, "ace-to-five", 1], "no game has a low"),
    ],
)
def test_there_is_no_rank_without_a_hand(arguments, message):
    with pytest.raises(ValueError, match=message):
        Rank(*arguments)
