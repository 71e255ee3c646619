"""Made hands and draws: of a hand, a table and a range, and in equity."""

from collections import Counter

import numpy as np
import oracle
import pytest

import primehand as ph

FLOP = "Kh9h4c"
MADE_ON_FLOP = {
    "set": 9,
    "two pair": 27,
    "overpair": 6,
    "top pair": 120,
    "pocket pair below top": 18,
    "middle pair": 120,
    "weak pair": 156,
    "ace high": 144,
    "no made hand": 576,
}
CASES = [
    ("4h3d", "KcKd2s", "no made hand", ()),
    ("KhTd", "Tc7d7s", "top pair", ()),
    ("7h2d", "KcKd7s2c", "middle pair", ()),
    ("2h2d", "9c8d7s6h5c", "board plays", ()),
    ("AhKh", "Qh7h2c", "ace high", ("flush draw", "overcards")),
    ("9h7d", "Jc8d5s", "no made hand", ("open-ended",)),
    ("5h4h", "Ah3d9c", "no made hand", ("backdoor flush draw", "gutshot")),
    ("Ah2d", "9c8d7s6h", "ace high", ()),
]


def test_one_hand_and_many_have_the_stated_classes():
    many = ph.classify_many([case[0] for case in CASES], [case[1] for case in CASES])
    for (hole, board, made, draws), index, mask in zip(CASES, many.made, many.draws, strict=True):
        assert ph.classify(hole, board) == ph.HandClass(made, draws)
        assert (ph.describe(hole, board).made, ph.describe(hole, board).draws) == (made, draws)
        assert ph.MADE_HANDS[index] == made
        assert mask == sum(1 << ph.DRAWS.index(draw) for draw in draws)


def test_every_combo_on_a_flop():
    report = ph.Range("random").breakdown(FLOP)
    assert {name: part.combos for name, part in report.made.items() if part.combos} == MADE_ON_FLOP
    assert [report.draws[name].combos for name in ("flush draw", "gutshot")] == [55, 48]
    assert (report.combos, report.fraction) == (1176, 1)
    many = ph.classify_many([hand.cards for hand in report.hands], FLOP)
    assert Counter(ph.MADE_HANDS[made] for made in many.made) == MADE_ON_FLOP
    assert [hand.made for hand in report.hands] == [ph.MADE_HANDS[made] for made in many.made]


def test_the_players_of_a_table_share_its_board():
    holes, boards = ph.Dealer(1, "short-deck").deal(3000, 3)
    found = ph.classify_many(holes, boards[:, :4], game="short-deck")
    for seat in range(3):
        alone = ph.classify_many(holes[:, seat], boards[:, :4], game="short-deck")
        assert np.array_equal(
            [found.made[:, seat], found.draws[:, seat]], [alone.made, alone.draws]
        )
    holes[2999, 2] = 40
    with pytest.raises(ValueError, match=r"^row 2999: player 3: Qc appears twice"):
        ph.classify_many(holes, boards, game="short-deck")


def test_a_range_keeps_some_classes_with_their_weights():
    hands = ph.Range("AA,99:0.5,QJs,22")
    assert hands.keep("set", "flush-draw", board=FLOP) == ph.Range(
        "9s9d:0.5,9s9c:0.5,9d9c:0.5,QhJh"
    )
    assert hands.keep("set,overpair", board=FLOP, dead="9s") == ph.Range("AA,9d9c:0.5")


def test_a_lone_hand_s_outs():
    outs = ph.outs("5h4h", board="Ah3d9c").players[0].outs
    assert Counter(outs.values()) == {"straight": 4, "weak pair": 6}


def test_next_cards_and_classes_agree_with_brute_force():
    report = ph.equity("AhQh", "KsKd", board="Kh9h4c2d", next_cards=True)
    hands = [oracle.indices("AhQh"), oracle.indices("KsKd")]
    assert len(report.next_cards) == 44
    for next_card in report.next_cards:
        expected = oracle.equities(hands, oracle.indices("Kh9h4c2d" + next_card.card))
        assert [next_card.chance, *next_card.equities] == pytest.approx([1 / 44, *expected])

    player = ph.equity("9s9d,AhQh", "KsKd", board="Kh9h4c2d", combos=True).players[0]
    assert set(player.made) == {"set", "ace high"}
    draw = player.draws["flush draw"]
    assert (draw.frequency, draw.equity) == pytest.approx((0.5, report.players[0].equity))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ph.classify("AsKs", FLOP, game="omaha"), "omaha"),
        (lambda: ph.classify_many(["AsKs"], FLOP, game="razz"), "razz"),
        (lambda: ph.classify("AdQc", "Ad2c3c"), "of the board and as card 1 of the hand"),
        (lambda: ph.classify_many(["AdQc"], "Ad2c3c"), "^row 0: .* board .* 1 of the hand"),
        (lambda: ph.equity("AsKs??", game="omaha", combos=True), "hold'em and short deck"),
        (lambda: ph.classify_many(["AsKs"], [""]), "^row 0: .*board"),
        (lambda: ph.classify_many([["AsKs", "2c2d"]], None), "^row 0: .*board"),
        (lambda: ph.classify_many(["AsKsQs"], FLOP), "^row 0: the hand must have 2 cards"),
        (lambda: ph.Range("AA").keep("nuts", board=FLOP), "top pair"),
        (lambda: ph.Range("AA").keep("set", board=FLOP), "set"),
        (lambda: ph.Range("AA").keep(board=FLOP), "name a class"),
        (lambda: ph.equity("AA", "KK", next_cards=True), "board of 3 or 4"),
    ],
)
def test_bad_input_is_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()
