"""The forms that rows of cards may take."""

import subprocess
import sys

import numpy as np
import oracle
import pandas as pd
import polars as pl
import pytest

from primehand import Dealer, evaluate, evaluate_many, showdown_many

HOLES, BOARDS = Dealer(2).deal(3000, 2)
BOARDS[::3, 3:], BOARDS[1::3, 4:] = 255, 255
HANDS = [[oracle.text(hand) for hand in table] for table in HOLES]
STREETS = [oracle.text(board) for board in BOARDS]
EXPECTED = [
    [evaluate(hand, board).strength for hand in table]
    for table, board in zip(HANDS, STREETS, strict=True)
]


def names(cards):
    return [None if card == 255 else oracle.NAMES[card] for card in cards]


def with_nulls(cards):
    return [[None if card == 255 else card for card in row] for row in cards.tolist()]


COLUMNS = {
    "list": list,
    "tuple": tuple,
    "NumPy text": np.array,
    "NumPy objects": lambda cells: np.array(cells, object),
    "pandas": lambda cells: pd.Series(cells, index=range(len(cells), 0, -1)),
    "pandas objects": lambda cells: pd.Series(cells, dtype=object),
    "pandas strings": lambda cells: pd.Series(cells, dtype="string"),
    "pandas categories": lambda cells: pd.Series(cells, dtype="category"),
    "polars": pl.Series,
    "polars categories": lambda cells: pl.Series(cells, dtype=pl.Categorical),
}


@pytest.mark.parametrize("column", COLUMNS.values(), ids=COLUMNS)
def test_a_column_of_text_with_nulls(column):
    hands = [table[0] for table in HANDS]
    expected = [table[0] for table in EXPECTED]
    assert evaluate_many(column(hands), column(STREETS)).tolist() == expected
    hands[:2] = [hands[0] + STREETS[0], f"{hands[1]}, {STREETS[1]}".upper()]
    assert evaluate_many(column(hands), column([None, "", *STREETS[2:]])).tolist() == expected


FRAME = pd.DataFrame(HANDS, columns=["hero", "villain"])
TABLES = {
    "lists": HANDS,
    "NumPy": np.array(HANDS),
    "NumPy bytes": np.array(HANDS, "S"),
    "pandas": FRAME,
    "polars": pl.DataFrame(HANDS, orient="row"),
    "a list of columns": [FRAME.hero, pl.Series(FRAME.villain.tolist())],
    "names": [[names(hand) for hand in table] for table in HOLES],
    "lists of indices": HOLES.tolist(),
    "a polars array": pl.Series(HOLES),
}


@pytest.mark.parametrize("holes", TABLES.values(), ids=TABLES)
def test_a_table_of_hands(holes):
    assert evaluate_many(holes, STREETS).tolist() == EXPECTED
    assert showdown_many(holes, BOARDS).strengths.tolist() == EXPECTED


BOARD_FORMS = {
    "wide integers": BOARDS.astype(np.int64),
    "ragged lists": [[card for card in board if card != 255] for board in BOARDS.tolist()],
    "lists with None": with_nulls(BOARDS),
    "pandas integers": pd.DataFrame(BOARDS).convert_dtypes(),
    "pandas integers with nulls": pd.DataFrame(with_nulls(BOARDS)).convert_dtypes(),
    "polars integers with nulls": pl.DataFrame(with_nulls(BOARDS), orient="row"),
    "polars lists": pl.Series([names(board[board < 52]) for board in BOARDS]),
    "a column for each card": pd.DataFrame(map(names, BOARDS)),
    "a column for each street": pd.DataFrame([text[:6], text[6:8], text[8:]] for text in STREETS),
}


@pytest.mark.parametrize("boards", BOARD_FORMS.values(), ids=BOARD_FORMS)
def test_boards_of_different_lengths(boards):
    assert showdown_many(HOLES, boards).strengths.tolist() == EXPECTED


@pytest.mark.parametrize("board", ["Qs Js Ts", ["Qs", "Js", "Ts"], [43, 39, 35], b"+'#"])
def test_one_board_serves_every_row(board):
    assert evaluate_many(["AsKs", "Ks9s"] * 3000, board).tolist() == [7462, 7461] * 3000


@pytest.mark.parametrize("boards", [pd.Series([np.nan]), pl.Series([None]), [pd.NA], [[]]])
def test_a_column_with_nothing_in_it_is_no_board(boards):
    assert evaluate_many(["AsKsQsJsTs"], boards).tolist() == [7462]


def test_nullable_chips_and_folds():
    bets = pd.DataFrame([[5, 9]] * 2).convert_dtypes()
    folded = pd.DataFrame([[False, False], [True, False]]).convert_dtypes()
    found = showdown_many([["AsAh", "KsKh"]] * 2, "2c7d9h", bets, folded, pl.Series([1, 2]))
    assert found.payouts.tolist() == [[11, 4], [0, 16]]
    bets.iloc[1, 0] = pd.NA
    with pytest.raises(ValueError, match=r"^table 1: bets of player 1: .* not a null"):
        showdown_many([["AsAh", "KsKh"]] * 2, "2c7d9h", bets)


@pytest.mark.parametrize(
    ("cell", "error", "message"),
    [
        ("As1h", ValueError, "player 2's hand, column 3"),
        ("AsAs", ValueError, "As appears twice"),
        ("2c3c4c5c6c7c8c9c", ValueError, "player 2's hand must have at most 7 cards, not 8"),
        (1.5, TypeError, "player 2's hand: expected text"),
    ],
)
def test_a_bad_cell_is_named(cell, error, message):
    with pytest.raises(error, match=f"^table 2999: {message}"):
        showdown_many([*HANDS[:-1], [HANDS[-1][0], cell]], BOARDS)


def test_columns_of_different_lengths_are_refused():
    with pytest.raises(ValueError, match="holes: expected columns of one length"):
        showdown_many([FRAME.hero, FRAME.villain[1:]], BOARDS)


def test_numpy_is_loaded_only_for_arrays():
    script = "import sys, primehand; primehand.equity('AA'); sys.exit('numpy' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", script]) == 0
