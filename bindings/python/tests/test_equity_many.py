import numpy as np
import oracle
import pandas as pd
import pytest

from primehand import Dealer, equity_many
from primehand._arrays import blocks


@pytest.mark.parametrize(
    ("game", "players", "streets"),
    [("holdem", 3, [3, 4, 5]), ("short-deck", 2, [3, 4, 5]), ("omaha-hilo", 3, [4, 4, 5])],
)
def test_rows_agree_with_brute_force(game, players, streets):
    holes, boards = Dealer(4, game).deal(3, players)
    for board, cards in zip(boards, streets, strict=True):
        board[cards:] = 255
    expected = [
        oracle.equities(hands.tolist(), board[board < 52].tolist(), game)
        for hands, board in zip(holes, boards, strict=True)
    ]
    assert equity_many(holes, boards, game=game) == pytest.approx(np.array(expected))


def test_text_with_no_board_and_an_empty_seat():
    frame = pd.DataFrame({"a": ["AcAs", None], "b": ["KhKd", "AdAh"], "c": [None, "AcAs"]})
    aces = (1_388_072 + 6_538 / 2) / 1_712_304
    assert equity_many(frame) == pytest.approx(np.array([[aces, 1 - aces, 0], [0, 0.5, 0.5]]))


def test_blocks_and_threads_change_nothing_and_progress_only_grows(monkeypatch):
    holes, boards = Dealer(4).deal(5000, 2)
    expected, told = equity_many(holes, boards[:, :4], threads=1), []
    monkeypatch.setattr(blocks, "_LONG_ROOM", 20_000)
    assert np.array_equal(equity_many(holes, boards[:, :4], progress=told.append), expected)
    assert (told, told[-1], told.count(1)) == (sorted(told), 1, 1)
    assert len(told) > 2


def test_progress_stops_the_work_by_raising():
    with pytest.raises(ZeroDivisionError):
        equity_many(Dealer(4).deal(20_000, 6)[0], progress=lambda _: 1 / 0)


@pytest.mark.parametrize(
    ("hands", "board", "cause"),
    [
        (["AsAh", "AsKh"], "", "As appears twice"),
        (["AsAh", "KsKh"], "2c3c", ".*board"),
        (["AsAh", "KK"], "", "player 2's hand"),
        (["AsAh", "Kh"], "", "player 2: .* not 1: give the whole hand"),
        (["AsAh", ""], "", ".*players"),
    ],
)
def test_a_bad_row_is_named(hands, board, cause):
    with pytest.raises(ValueError, match=f"^row 3000: {cause}"):
        equity_many([["AsAh", "KsKh"]] * 3000 + [hands], [None] * 3000 + [board])
