"""The chips of many tables, and the arrays for their winners and payouts."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .blocks import Fault, Rows, count_rows, fill
from .numbers import Buttons, Flags, Naturals


def pay(
    work: Callable[..., Fault | None],
    hands: Sequence[Rows | None],
    ranked: Sequence[NDArray[Any] | None],
    players: int,
    *,
    bets: ArrayLike | None,
    dead_money: ArrayLike | None,
    folded: ArrayLike | None,
    rake: ArrayLike | None,
    button: ArrayLike | None,
) -> tuple[NDArray[np.bool_], NDArray[np.int64] | None]:
    """The winners and the payouts, which `work` writes.

    It is given a block of each of `hands` and `ranked`, and then one of the rest by name.
    """

    def naturals(values: ArrayLike | None, name: str, *row: int) -> Rows | None:
        return None if values is None else Naturals(values, name, row)

    chips = {
        "bets": naturals(bets, "bets", players),
        "dead_money": naturals(dead_money, "dead_money"),
        "folded": None if folded is None else Flags(folded, "folded", (players,)),
        "rake": naturals(rake, "rake"),
        "button": None if button is None else Buttons(button, "button"),
    }
    seats = (count_rows(*hands, *chips.values()), players)
    winners = np.empty(seats, np.uint8)
    payouts = None if bets is None else np.empty(seats, np.uint64)

    def settle(*blocks: NDArray[Any] | None) -> Fault | None:
        inputs, outputs = blocks[: len(hands) + len(chips)], blocks[len(hands) + len(chips) :]
        named = dict(zip(chips, inputs[len(hands) :], strict=True))
        named |= {"winners": outputs[0], "payouts": outputs[1]}
        return work(*inputs[: len(hands)], *outputs[2:], named)

    fill(settle, [*hands, *chips.values()], [winners, payouts, *ranked], noun="table")
    return winners.view(bool), None if payouts is None else payouts.view(np.int64)
