"""Many hands at once, from a NumPy array."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._primehand import CARDS, evaluate, rank_rows

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Rows at a time: Ctrl-C is answered between blocks, and a converted block is all that is copied.
_BLOCK = 1 << 18


def evaluate_many(hands: ArrayLike) -> NDArray[np.uint16]:
    """Ranks an (n, 5), (n, 6) or (n, 7) array of card indices, under the standard ranking.

    Returns each row's `Rank.strength`. Any integer type and layout will do; contiguous uint8 is
    read in place, and so is the fastest. No other thread may write to the array meanwhile.
    """
    import numpy as np  # Here, as it takes far longer to import than primehand does.

    rows = np.asarray(hands)
    if rows.ndim != 2 or rows.shape[1] not in (5, 6, 7):
        raise ValueError(f"hands: expected the shape (n, 5), (n, 6) or (n, 7), not {rows.shape}")
    if rows.dtype.kind not in "iu":
        raise TypeError(f"hands: expected an array of integers, not of {rows.dtype}")
    if rows is not hands and np.ma.is_masked(hands):
        row, card = np.argwhere(np.ma.asarray(hands).mask)[0]
        raise ValueError(f"row {row}: card {card + 1} is masked")

    strengths = np.empty(len(rows), np.uint16)
    for first in range(0, len(rows), _BLOCK):
        block = slice(first, first + _BLOCK)
        bad = rank_rows(_as_bytes(rows[block]), strengths[block])
        if bad is not None:
            raise ValueError(f"row {first + bad}: {_fault(rows[first + bad].tolist())}")
    return strengths


def _as_bytes(rows: NDArray[Any]) -> NDArray[np.uint8]:
    """The rows as contiguous bytes, in which a number that is no card is still none."""
    import numpy as np

    # Seen as unsigned, a negative number is a large one.
    unsigned = rows.view(rows.dtype.str.replace("i", "u"))
    if rows.itemsize > 1 and unsigned.max() >= len(CARDS):
        unsigned = np.minimum(unsigned, len(CARDS))
    return np.ascontiguousarray(unsigned, np.uint8)


def _fault(row: list[int]) -> str:
    """What is wrong with a row, in terms of the numbers that the caller gave."""
    try:
        evaluate(row)
    except ValueError as error:
        return str(error).removeprefix("the hand, ")
    return "it changed while it was being read"
