import csv
import inspect
import itertools
import pickle
import random
import sys

import numpy as np
import pytest

from primehand import CARDS, best_five, describe, evaluate

ROYAL = [51, 47, 43, 39, 35]


def vectors(data, name):
    with (data / "vectors" / name).open() as file:
        rows = [(row[:-1], int(row[-1])) for row in list(csv.reader(file))[1:]]
    assert len(rows) >= 1000
    return rows


def index(name):
    return 4 * "23456789TJQKA".index(name[0]) + "CDHS".index(name[1].upper())


def test_cards_are_listed_by_index():
    assert [index(name) for name in CARDS] == list(range(52))


FORMS = {
    "text": " ".join,
    "run together": lambda names: "".join(names).lower(),
    "loose text": lambda names: str(names).replace("T", "10"),
    "names": list,
    "tuple of names": tuple,
    "set": set,
    "indices": lambda names: [index(name) for name in names],
    "tuple of indices": lambda names: tuple(map(index, names)),
    "mixed": lambda names: [index(names[0]), *names[1:]],
    "bytes": lambda names: bytes(map(index, names)),
    "iterator": lambda names: map(index, names),
    "array": lambda names: np.array([index(name) for name in names], np.int8),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
@pytest.mark.parametrize("file", ["six.csv", "seven.csv"])
def test_every_form_gives_the_published_class(data, file, form):
    for names, class_id in vectors(data, file)[:2000]:
        assert evaluate(form(names)).class_id == class_id
        assert evaluate(form(names[:2]), form(names[2:])).class_id == class_id
        assert evaluate(cards=form(names[:2]), board=form(names[2:])).class_id == class_id


@pytest.mark.parametrize("file", ["plo4.csv", "plo5.csv", "plo6.csv"])
def test_omaha_gives_the_published_class(data, file):
    for names, class_id in vectors(data, file):
        assert evaluate(names[5:], names[:5], game="omaha").class_id == class_id


def test_the_quick_reader_of_text_takes_nothing_that_the_library_refuses():
    def answer(rank_of, text):
        try:
            return rank_of(text)
        except ValueError:
            return None

    for characters in itertools.product([*map(chr, range(128)), "é", "♠"], repeat=2):
        for text in ("As Kd 9h 4c " + "".join(characters), "AsKd9h4c2c" + "".join(characters)):
            assert answer(evaluate, text) == answer(lambda text: describe(text).rank, text)


@pytest.mark.parametrize(
    ("game", "rules", "hole", "board", "ranking"),
    [
        ("holdem", "standard", 2, 5, "standard"),
        ("holdem", "back-straight", 2, 3, "back-straight"),
        ("omaha", "standard", 4, 5, "standard"),
        ("omaha", "back-straight", 5, 4, "back-straight"),
        ("omaha-hilo", "standard", 4, 5, "standard"),
        ("omaha-hilo", "back-straight", 4, 5, "back-straight"),
        ("short-deck", "standard", 2, 5, "short-deck"),
        ("short-deck", "trips-beat-straight", 2, 5, "trips-beat-straight"),
        ("stud", "standard", 7, 0, "standard"),
        ("stud", "back-straight", 7, 0, "back-straight"),
        ("stud-hilo", "standard", 7, 0, "standard"),
        ("stud-hilo", "back-straight", 7, 0, "back-straight"),
        ("razz", "standard", 7, 0, "ace-to-five"),
        ("deuce-to-seven", "standard", 5, 0, "deuce-to-seven"),
        ("badugi", "standard", 4, 0, "badugi"),
        ("three-card", "standard", 3, 0, "three-card"),
        ("best-five", "standard", 13, 0, "standard"),
    ],
)
def test_a_rank_says_what_its_game_does(game, rules, hole, board, ranking):
    """A rank keeps only numbers, while a description is made from the cards."""
    deck, shuffler = CARDS[16:] if game == "short-deck" else CARDS, random.Random(1)
    for _ in range(1000):
        cards = shuffler.sample(deck, hole + board)
        rank = evaluate(cards[:hole], cards[hole:], game=game, rules=rules)
        hand = describe(cards[:hole], cards[hole:], game=game, rules=rules)
        words = hand.description + (f"; {hand.low.description}" if hand.low else "")
        assert (rank.ranking, rank.category, str(rank)) == (ranking, hand.category, words)


def test_names_of_games_are_read_loosely():
    assert evaluate("As 6d 7c 8h 9s", game="Short Deck").category == "straight"


def test_best_five_puts_the_most_significant_first():
    assert best_five("As 8s 7s 5s 4s 3s 2s") == ("5s", "4s", "3s", "2s", "As")
    assert best_five("As Ks Qs Js", "Ts 2d 3c", game="omaha") == ("As", "Ks", "Ts", "3c", "2d")
    assert best_five("As 2d 3h Kh", game="badugi") == ("3h", "2d", "As")


def test_an_incomplete_hand_has_words_but_no_rank():
    hand = describe("As 4d 2c", game="razz")
    assert (hand.description, hand.best, hand.rank) == (
        "four-two-ace low",
        ("4d", "2c", "As"),
        None,
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["As Ks Qs Js Tx"], 'the hand, column 13: "Tx" is not a card'),
        (["As Ks Qs Js Ts 2"], 'column 16: "2" is not a card'),
        (["As Ks Qs Js As"], "As appears twice"),
        (["As Ks Qs Js"], "the hand has 4 cards"),
        (["As Ks"], "a rank needs five cards, not 2"),
        ([""], "the hand has 0 cards"),
        ([list(range(8))], "the hand has 8 cards"),
        ([list(range(52))], "the hand has 52 cards"),
        ([[0, 1, 2, 3, 52]], "card 5 is 52"),
        ([[0, 1, 2, 3, -1]], "card 5 is -1"),
        ([(0, 1, 2, 3, 260)], "card 5 is 260"),
        ([[0, 1, 2, 3, 2**64 + 4]], f"card 5 is {2**64 + 4}"),
        ([b"AsKsQs"], "card 1 is 65"),
        ([["AsKs", "Qs", "Js", "Ts", "9s"]], "card 1, column 3: expected one card, found 2"),
        ([itertools.repeat(0)], "more cards than a deck"),
        (["As Ks Qs Js \ud800"], "surrogates"),
        (["As Ks Qs", "Js Ts 9s"], "the hand has 3 cards"),
        (["As Ks", "Qs Js"], "a board has 3, 4 or 5 cards, not 2"),
        (["As Ks", "Qs Js As"], "as card 3 of the board and as card 1 of the hand"),
        (["As Ks", [0, 1, 99]], "the board, card 3 is 99"),
    ],
)
def test_bad_cards_are_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        evaluate(*arguments)


@pytest.mark.parametrize(
    ("keywords", "message"),
    [
        ({"game": "snap"}, 'unknown game "snap": choose from holdem'),
        ({"rules": "mine"}, 'unknown rules "mine"'),
        ({"game": "razz", "rules": "back-straight"}, "means nothing in razz"),
        ({"game": "short-deck"}, "2s is in the hand"),
    ],
)
def test_bad_games_are_refused(keywords, message):
    with pytest.raises(ValueError, match=message):
        evaluate("As Ks Qs Js 2s", **keywords)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "missing"),
        ([None], "the hand: expected text or an iterable of cards, not NoneType"),
        ([[0, 2, 3, 4, True]], "card 5: expected a card's name or index, not bool"),
        ([[0, 2, 3, 4, 5.0]], "card 5: expected a card's name or index, not float"),
        ([ROYAL, None, "razz"], "positional"),
    ],
)
def test_wrong_types_are_refused(arguments, message):
    with pytest.raises(TypeError, match=message):
        evaluate(*arguments)


class Frame:
    """Iterates over the labels of its columns, as a pandas table does."""

    columns = range(5)

    def __iter__(self):
        return iter(self.columns)


@pytest.mark.parametrize("cards", [dict(enumerate(["As", "Ks", "Qs", "Js", "Ts"])), Frame()])
def test_labels_are_not_taken_for_cards(cards):
    with pytest.raises(TypeError, match=r"the hand: a (mapping|table) gives"):
        evaluate(cards)


def test_a_mapping_from_names_of_cards_is_those_cards():
    assert evaluate(dict.fromkeys(["As", "Ks", "Qs", "Js", "Ts"])).class_id == 1


def test_a_board_may_follow_a_slash():
    assert evaluate("As Ks 2d 2c / Qs Js Ts", game="omaha").class_id == 1
    with pytest.raises(ValueError, match="the board, column 15"):
        evaluate("As Ks / Qs Js Tx")


def test_calls_leave_reference_counts_as_they_were():
    hand = [*ROYAL[:4], "".join(["T", "s"])]
    watched = (hand, hand[4], evaluate(hand))
    before = list(map(sys.getrefcount, watched))
    for _ in range(1000):
        evaluate(hand)
        evaluate(hand, game="holdem")
    assert list(map(sys.getrefcount, watched)) == before


def test_it_is_an_ordinary_function():
    assert pickle.loads(pickle.dumps(evaluate)) is evaluate
    signature = "(cards, board=None, *, game='holdem', rules='standard', wild=None)"
    assert str(inspect.signature(evaluate)) == signature
