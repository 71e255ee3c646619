"""What an environment asks of many tables: equity against random hands, and ragged columns."""

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import primehand as ph


def test_equities_agree_with_exact_ones_on_every_street():
    holes, boards = ["AsAh", "7c2d", "AhKh", "9s8s", ""], [None, "", "7h4h2c", "Ts7s2dKc", ""]
    exact = [
        ph.equity(hole, board=board, exact=True).players[0].equity
        for hole, board in zip(holes[:4], boards, strict=False)
    ]
    found = ph.equity_vs_random(holes, boards, trials=40_000, seed=1)
    assert found.tolist() == pytest.approx([*exact, 0], abs=0.01)


def test_a_seed_holds_for_any_threads_and_any_form_of_the_rows():
    holes, boards = ph.Dealer(1).deal(3000, 2)
    holes, opponents = holes[:, 0], np.arange(3000) % 5 + 1
    boards[::3, 3:] = 255
    first = ph.equity_vs_random(holes, boards, opponents, 20, 7, threads=1)
    assert np.array_equal(first, ph.equity_vs_random(holes.astype(int), boards, opponents, 20, 7))
    assert not np.array_equal(first, ph.equity_vs_random(holes, boards, opponents, 20))


def test_progress_is_told_and_can_stop_the_work():
    told = []
    ph.equity_vs_random("AsAh", progress=told.append)
    assert told[-1] == 1

    def stop(_):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ph.equity_vs_random(["AsAh"] * 4, trials=10**13, progress=stop)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((["AsAh", "KdKc"], ["", "Kd2c3c"]), "row 1: Kd appears twice"),
        ((["AsAh", "Kd"],), "row 1: .*not 1"),
        ((["AsAh", "KdKc"], None, [1, 10]), "row 1: there must be 1 to 9 opponents"),
        ((["AsAh", "KdKc"], None, [1, 2, 3]), "holes has 2 rows, but opponents has 3"),
        ((["AsAh"], None, 1, 0), "at least one trial"),
    ],
)
def test_a_bad_row_is_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        ph.equity_vs_random(*arguments)


def test_short_rows_give_nothing_if_that_is_allowed():
    holes, boards = ["AsKs", "AsKs", "As", "AsKs", ""], ["", "QsJsTs", "QsJsTs", "Qs", "QsJsTs"]
    assert ph.evaluate_many(holes, boards, allow_short=True).tolist() == [0, 7462, 0, 0, 0]
    made = ph.classify_many(holes, boards, allow_short=True).made
    assert made.tolist() == [255, ph.MADE_HANDS.index("straight flush"), 255, 255, 255]
    assert ph.evaluate_many([[51, 47]], allow_short=True).tolist() == [0]
    assert ph.evaluate_many(["AsKs2c2d"], game="omaha", allow_short=True).tolist() == [0]
    assert ph.evaluate_many(["As2s3s", "As2s3s4s5s"], game="razz", allow_short=True)[0] == 0
    for call in (ph.evaluate_many, ph.classify_many):
        with pytest.raises(ValueError, match="row 0"):
            call(holes, boards)
        with pytest.raises(ValueError, match="row 1: As appears twice"):
            call(["AsKs", "AsAs"], ["", ""], allow_short=True)
    with pytest.raises(ValueError, match="row 0"):
        ph.evaluate_many(["AsKsQd"], ["2c3c4c"], allow_short=True)


@pytest.mark.parametrize("hand", ["As Ks", [51, 47], ["As", "Ks"]])
def test_one_hand_serves_many_boards(hand):
    boards = ["Qs Js Ts", "Ad 7c 2h", "9d 7c 2h"]
    assert np.array_equal(ph.evaluate_many(hand, boards), ph.evaluate_many(["AsKs"] * 3, boards))
    assert np.array_equal(
        ph.classify_many(hand, boards).made, ph.classify_many(["AsKs"] * 3, boards).made
    )
    assert ph.equity_vs_random(hand, boards)[0] == 1
    with pytest.raises(ValueError, match="row 1: As appears twice"):
        ph.evaluate_many(hand, ["Qs Js Ts", "As 7c 2h"])


@pytest.mark.parametrize(
    ("game", "ranking"),
    [
        ("holdem", "standard"),
        ("short-deck",) * 2,
        ("razz", "ace-to-five"),
        ("badugi",) * 2,
        ("three-card",) * 2,
    ],
)
def test_strengths_become_ranks_and_categories(game, ranking):
    best = ph.Rank(1, ranking).strength
    ranks = [ph.Rank.from_strength(strength, ranking) for strength in range(1, best + 1)]
    assert [rank.strength for rank in ranks] == list(range(1, best + 1))
    none, *found = ph.categories(np.arange(best + 1), game=game).tolist()
    assert (none, [ph.CATEGORIES[place] for place in found]) == (255, [r.category for r in ranks])
    with pytest.raises(ValueError, match=rf"strengths\[0, 1\] is {best + 1}"):
        ph.categories([[1, best + 1]], game=game)
    with pytest.raises(ValueError, match="strength is 0, but"):
        ph.Rank.from_strength(0, ranking)


def test_the_categories_start_in_the_order_of_c():
    assert ph.CATEGORIES[0:11:9] + ph.CATEGORIES[10:11] == ("high card", "royal flush", "one card")


def _query(cells):
    return duckdb.from_arrow(pa.table({"cards": cells}))


@pytest.mark.parametrize(
    "column",
    [
        pl.Series,
        lambda cells: pl.Series(cells, dtype=pl.Categorical),
        lambda cells: pl.concat([pl.Series(cells[:5]), pl.Series(cells[5:])], rechunk=False),
        pa.array,
        lambda cells: pa.array(["2c", *cells], pa.large_string())[1:],
        lambda cells: pa.chunked_array([cells[:3], [], cells[3:]], pa.string()).dictionary_encode(),
        lambda cells: pd.Series(cells, dtype="string[pyarrow]"),
        _query,
    ],
)
def test_arrow_s_text_reads_as_a_list_does(column):
    cells = ["As Ks Qs Js Ts 2c 2d", None, "7♣ 5♦ 4♣ 3♣ 10♣", "", "AhAdAc2s2h"] * 1000
    assert np.array_equal(ph.evaluate_many(column(cells)), ph.evaluate_many(cells))
    with pytest.raises(ValueError, match="row 5000: the hand, column 3"):
        ph.evaluate_many(column([*cells, "AsXx"]))


def test_a_query_s_columns_are_players_or_parts():
    query = "select 'AsAh' a, 'KsKh' b union all select '7c2d', 'KsKh'"
    equities = ph.equity_many(duckdb.sql(query), "Kd 7d 7h 2s 3s")
    assert equities.tolist() == [[0, 1], [0, 1]]
    assert ph.evaluate_many(
        duckdb.sql("select 'AsKs' a, 'QsJsTs' b, null::varchar c")
    ).tolist() == [7462]
    with pytest.raises(TypeError, match="must all be text"):
        ph.evaluate_many(duckdb.sql("select 1"))
