"""Wild cards."""

import primehand
from primehand import Rank


def test_one_hand():
    rank = primehand.evaluate("As Ah Ad 2c Jk", wild="2,joker")
    assert (rank, rank.strength, rank.category) == (Rank(1, "wild"), 7475, "five of a kind")
    hand = primehand.describe("Ah Jk", "Kh 9h 4h", wild="bug")
    assert (hand.best[2], hand.plays_as[2], hand.wilds) == ("Jk", "Qh", 1)
    assert primehand.best_five("Ah Jk", "Kh 9h 4h", wild="bug") == hand.best


def test_many_hands():
    strengths = primehand.evaluate_many([[48, 49, 50, 52, 53], [51, 47, 43, 39, 0]], wild="2,joker")
    assert strengths.tolist() == [7475, 7462]
    assert primehand.categories(strengths, wild="2,joker").tolist() == [14, 9]
    assert primehand.CATEGORIES[14] == "five of a kind"


def test_a_showdown():
    outcome = primehand.showdown(
        "As Ks", ["2h", "Jk"], board="Jk Qs Js 9d 9c", bets=[30, 10], rake=1, wild="2,joker"
    )
    assert [seat.payout for seat in outcome.players] == [20, 19]
    assert outcome.players[1].hand.rank == Rank.from_strength(7470, "wild")
