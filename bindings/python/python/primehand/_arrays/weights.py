"""A weight for each of the 1,326 combos."""

from os import PathLike
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._primehand import COMBOS, Range

Weights: TypeAlias = ArrayLike | Range | PathLike[str]
"""Numbers in the order of `COMBOS`, a `Range`, or a range's text or file."""


def any_rows(weights: Weights, name: str, game: str) -> NDArray[Any]:
    """One row or several, contiguous. `float32` stays so, and other numbers become `float64`."""
    if isinstance(weights, str | PathLike):
        weights = Range(weights, game=game)
    if isinstance(weights, Range):
        return weights.weights()
    rows = np.asarray(weights)
    if rows.dtype.kind not in "biuf":
        raise TypeError(f"{name}: expected numbers or a range, not {rows.dtype}")
    if rows.shape[-1:] != (len(COMBOS),) or rows.ndim > 2:
        raise ValueError(f"{name}: expected 1326 weights, one for each combo, not {rows.shape}")
    if rows is not weights and np.ma.is_masked(weights):
        raise ValueError(f"{name}: a weight is masked")
    rows = np.ascontiguousarray(rows, np.float32 if rows.dtype == np.float32 else np.float64)
    return rows if rows.flags.aligned else rows.copy()


def one_row(weights: Weights, name: str, game: str = "holdem") -> NDArray[np.float64]:
    row = any_rows(weights, name, game)
    if row.ndim != 1:
        raise ValueError(f"{name}: expected the shape (1326,), not {row.shape}")
    return row.astype(np.float64, copy=False)
