"""The forms that rows of cards may take."""

import subprocess
import sys

import numpy as np
import oracle
import pandas as pd
import polars as pl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from primehand import Dealer, equity_many, evaluate, evaluate_many, showdown_many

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
    "Arrow": pa.array,
    "Arrow in chunks": lambda cells: pa.chunked_array([cells[:7], cells[7:]]),
    "Arrow dictionary": lambda cells: pa.chunked_array([cells[:7], cells[7:]]).dictionary_encode(),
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
    "polars lists": pl.Series(HANDS),
    "pandas lists": pd.Series(HANDS),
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
    "pandas floats with NaN": pd.DataFrame(with_nulls(BOARDS)),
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


@pytest.mark.parametrize("flops", [0, 63, 64, 3000])
@pytest.mark.parametrize("order", [1, -1])
def test_streets_are_one_board_in_any_order_of_rows(flops, order):
    rows = [["9c7d2s", None, None]] * flops + [["9c7d2s", "4h", "Ks"]]
    found = showdown_many([["AsAd", "KhKc"]] * len(rows), pd.DataFrame(rows[::order]))
    assert found.winners.tolist()[::order] == [[True, False]] * flops + [[False, True]]


@pytest.mark.parametrize(
    ("game", "parts", "board"),
    [
        ("holdem", ["AsKs", "QsJsTs"], None),
        ("holdem", ["AsKs", "QsJsTs2c3d"], None),
        ("holdem", ["As", "Ks"], "QsJsTs"),
        ("omaha", ["AsKs", "2c2d"], "QsJsTs"),
        ("stud", ["AsKs", "QsJsTs9s"], None),
        ("badugi", ["As2d", "3c4h"], None),
        ("badugi", ["As", "2d3c"], None),
    ],
)
def test_columns_may_be_the_parts_of_a_hand(game, parts, board):
    expected = evaluate("".join(parts), board, game=game).strength
    assert evaluate_many(pd.DataFrame([parts]), board, game=game).tolist() == [expected]


def test_columns_of_whole_hands_are_players():
    sparse = evaluate_many([[None, None]] * 2000 + [["AsKs", None]], "QsJsTs")
    assert sparse.tolist() == [[0, 0]] * 2000 + [[7462, 0]]
    assert evaluate_many([["AsKsQsJsTs", "7c5d4c3c2c"]], game="stud").tolist() == [[7462, 1]]


def test_two_common_cards_are_two_boards():
    found = showdown_many([["AsAd2c3c8h9d", "KhKc2d3d8c9h"]], [["7s", "Ks"]], [5, 5], game="stud")
    assert (found.strengths.shape, found.payouts.tolist()) == ((1, 2, 2), [[5, 5]])


def test_lists_of_players_may_differ_in_length():
    tables = [["AsAd", "KhKc"], ["AsAd", "KhKc", "9h9d"]]
    for holes in (tables, pl.Series(tables)):
        assert equity_many(holes, "9c7d2s4h8s").tolist() == [[1, 0, 0], [0, 0, 1]]


@pytest.mark.parametrize("number", [1.5, np.inf, -1.0, 256.0])
def test_a_float_that_is_no_index_is_named(number):
    with pytest.raises(ValueError, match=r"^row 1: card 5 is \S+, but card indices"):
        evaluate_many(pd.DataFrame([[51, 47, 43, 39, 35], [51, 47, 43, 39, number]]))


def test_bytes_are_read_as_utf_8():
    assert evaluate_many(np.array(["A♠K♠Q♠J♠T♠".encode()])).tolist() == [7462]
    with pytest.raises(ValueError, match=r"^row 0: the hand, column"):
        evaluate_many(np.array([b"As\xff"]))


@pytest.mark.parametrize(
    "call",
    [
        lambda: evaluate_many(["AsAs2c3c4c", "xx"]),
        lambda: evaluate_many(["AsAs", "KsKd"], ["2c3c4c", "2c3c4c5c6c7c"]),
        lambda: evaluate_many(["xx", "KsKd"], ["2c3c4c", "yy"]),
        lambda: evaluate_many(["KsKd", "xx"], ["yy", "2c3c4c"]),
        lambda: evaluate_many([["AsKs", None], ["AsKs", "AsKs"]], ["", "2c3c4c"]),
        lambda: equity_many([["AsAd", "AsKd"], ["AsAd", 1.5]]),
    ],
)
def test_a_cell_that_cannot_be_read_hides_no_earlier_fault(call):
    with pytest.raises(ValueError, match=r"^row 0: "):
        call()


def test_empty_lists_give_empty_results():
    assert showdown_many([], [], bets=[]).payouts.shape == equity_many([]).shape == (0, 0)


def test_a_boolean_among_chips_is_refused():
    with pytest.raises(TypeError, match=r"^bets\[0, 1\]: expected an integer, not bool"):
        showdown_many([["AsAh", "KsKh"]], "2c7d9h", [[10, True]])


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
        ("2c3c4c5c6c7c8c9c", ValueError, "player 2's hand has 8 cards"),
        ("2c3c4c5c6c7c8c9c" * 2, ValueError, "player 2's hand must have at most 13 cards, not 16"),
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


def test_a_null_among_categories_from_parquet_is_no_board(tmp_path):
    frame = pd.DataFrame({"hero": "AcAs", "villain": "KhKd", "board": ["Ks 4d 2c", None]})
    frame.astype("category").to_parquet(tmp_path / "spots.parquet")
    table = pq.read_table(tmp_path / "spots.parquet")
    expected = equity_many([["AcAs", "KhKd"]] * 2, ["Ks 4d 2c", ""]).tolist()
    in_pandas = table.to_pandas(types_mapper=pd.ArrowDtype)["board"]
    for holes in (table.select(["hero", "villain"]), [table["hero"], table["villain"]]):
        for boards in (table["board"], table.select(["board"]), table["board"].chunk(0), in_pandas):
            assert equity_many(holes, boards).tolist() == expected


LISTS = {
    "pandas": pd.Series,
    "pandas from Arrow": lambda rows: pa.array(rows).to_pandas(),
    "pandas in Arrow": lambda rows: pd.Series(rows, dtype=pd.ArrowDtype(pa.list_(pa.uint8()))),
    "polars": pl.Series,
    "polars bytes": lambda rows: pl.Series(rows, dtype=pl.List(pl.UInt8)),
    "polars arrays": lambda rows: pl.Series(rows, dtype=pl.Array(pl.UInt8, len(rows[0]))),
    "Arrow": pa.array,
}


@pytest.mark.parametrize("column", LISTS.values(), ids=LISTS)
@pytest.mark.parametrize("boards", [BOARDS.tolist(), with_nulls(BOARDS)], ids=["255", "null"])
def test_a_list_of_indices_may_have_missing_cards(column, boards):
    found = evaluate_many(column(HOLES[:, 0].tolist()), column(boards))
    assert found.tolist() == [table[0] for table in EXPECTED]


def test_a_hand_that_was_not_shown_is_none_only_at_a_showdown():
    table = [["AhKd", "QsQc", "????"]]
    paid = showdown_many(table, "2c7d9h/Jc/3s", [20, 20, 5], [False, False, True]).payouts
    assert paid.tolist() == [[0, 45, 0]]
    with pytest.raises(ValueError, match="is not a card"):
        equity_many(table)
