"""Rows of cards, from indices or from text, as bytes shaped (rows, seats, cards).

A seat is one of a row's hands or boards. An argument is *nested* if it has that dimension itself.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._primehand import CARDS, MISSING, Game, card_indices, is_null, is_one_card, read_cells
from .blocks import Rows
from .numbers import conversion_cost, flat, from_objects
from .sources import Kind, Source, as_source, kind_of

_NO_CARD = MISSING - 1
# No game has a longer hand or board.
_MOST_CARDS = 7
# Cells that are Python's objects at one time.
_CELLS = 1 << 11
_ROWS_SAMPLED = 64


@dataclass(frozen=True)
class Form:
    """What an argument may be."""

    name: str
    noun: str = "row"
    """What errors call a row."""
    are_boards: bool = False
    may_be_flat: bool = True
    may_be_nested: bool = False
    may_be_lone: bool = False
    """Whether one hand or board will do, in place of a row for each."""
    width: int | None = None
    """The number of cards, where that is fixed and none may be missing."""

    def wrong_shape(self, shape: tuple[int, ...], kind: Kind) -> ValueError:
        cards = [str(self.width or "cards")] if kind is Kind.INTEGERS else []
        seats = "boards" if self.are_boards else "players"
        shapes = [["n", *cards]] * self.may_be_flat + [["n", seats, *cards]] * self.may_be_nested
        expected = " or ".join(f"({', '.join(shape)})" for shape in shapes).replace("(n)", "(n,)")
        form = "card indices" if kind is Kind.INTEGERS else "text"
        return ValueError(f"{self.name}: expected the shape {expected} for {form}, not {shape}")


class CardRows(Rows):
    def __init__(self, source: Source, form: Form, is_nested: bool) -> None:
        self._source, self._form = source, form
        self.name, self.count = form.name, source.shape[0]
        self.seats = source.shape[1] if is_nested else 1
        self.is_nested = is_nested

    def shape(self, *inner: int) -> tuple[int, ...]:
        """That of a result with an entry for each hand or board."""
        rows = 1 if self.count is None else self.count
        return (rows, self.seats, *inner) if self.is_nested else (rows, *inner)


class Indices(CardRows):
    def __init__(self, source: Source, form: Form, *, is_lone: bool = False) -> None:
        super().__init__(source, form, is_nested=len(source.shape) == 3)
        self.count = None if is_lone else self.count
        self.width = source.shape[-1]
        self.size = self.seats * self.width
        self.cost = conversion_cost(source, 1) if source.dtype != np.int8 else self.size

    def read(self, rows: slice) -> NDArray[np.uint8]:
        block = self._source[rows]
        if block.dtype != np.uint8:
            block = _narrow(block, self.name)
        return np.ascontiguousarray(block, np.uint8).reshape(len(block), self.seats, self.width)

    def flaw(self, row: int) -> str | None:
        for at, index in enumerate(flat(self._source[row : row + 1])):
            seat, card = divmod(at, self.width)
            place = f"card {card + 1}"
            if self.is_nested:
                place += f" of {'board' if self._form.are_boards else 'player'} {seat + 1}"
            elif self._form.are_boards:
                place += " of the board"
            if is_null(index) or index == MISSING:
                if self._form.width:
                    return f"{place} is missing"
            elif not 0 <= index < len(CARDS):
                return f"{place} is {int(index)}, but card indices run from 0 to 51"
        return None


class Cells(CardRows):
    def __init__(self, source: Source, form: Form, is_nested: bool) -> None:
        super().__init__(source, form, is_nested)
        self._room = form.width or _MOST_CARDS
        self.size = self.seats * self._room
        self.cost = 4 * self.size

    def read(self, rows: slice) -> NDArray[np.uint8]:
        form, width = self._form, self._form.width or 1
        indices = np.empty((rows.stop - rows.start, self.seats, self._room), np.uint8)
        step = max(1, _CELLS // max(1, math.prod(self._source.shape[1:])))
        for first in range(rows.start, rows.stop, step):
            block = self._source[first : min(first + step, rows.stop)]
            cells = flat(block.astype(str) if block.dtype.kind == "S" else block)
            part = indices[first - rows.start :][:step]
            found = read_cells(cells, part, form.noun, first, form.are_boards, bool(form.width))
            width = max(width, found)
        return np.ascontiguousarray(indices[..., :width])


def card_rows(values: object, form: Form) -> CardRows:
    if form.may_be_lone and isinstance(values, str | bytes):
        return _lone(values, form)
    source = as_source(values, form.name)
    kind, depth = kind_of(source), len(source.shape)
    if depth > 1 and source.shape[-1] == 0 and form.are_boards:
        return _indices(np.empty(source.shape, np.uint8), form)
    if kind is Kind.INTEGERS:
        return _indices(source, form)
    if kind is not Kind.CELLS:
        found = source.dtype if depth else type(values).__name__
        raise TypeError(f"{form.name}: expected an array of integers or text, not of {found}")

    has_names = depth > 0 and any(map(is_one_card, flat(source[:_ROWS_SAMPLED])))
    if depth == 1 and form.may_be_lone and has_names and form.width != 1:
        names = flat(source[: len(CARDS)])
        if all(map(is_one_card, names)):
            return _lone(names, form)
    # Columns of single cards, such as a flop, a turn and a river, are the parts of one whole.
    if form.may_be_flat and (depth == 1 or (depth == 2 and (has_names or not form.may_be_nested))):
        return Cells(source, form, is_nested=False)
    if form.may_be_nested and depth in (2, 3):
        return Cells(source, form, is_nested=True)
    raise form.wrong_shape(source.shape, kind)


def board_rows(boards: object, game: Game, noun: str, *, may_be_nested: bool = False) -> CardRows:
    """The boards beside some hands: one for each row, one for them all, or `None`."""
    # In stud, a list of single cards is each table's common card.
    may_be_lone = game.has_board or boards is None or isinstance(boards, str)
    form = Form("boards", noun, True, may_be_nested=may_be_nested, may_be_lone=may_be_lone)
    return card_rows("" if boards is None else boards, form)


def _indices(source: Source, form: Form) -> Indices:
    depth = len(source.shape)
    is_allowed = {1: form.may_be_lone, 2: form.may_be_flat, 3: form.may_be_nested}.get(depth)
    if not is_allowed or form.width not in (None, source.shape[-1]):
        raise form.wrong_shape(source.shape, Kind.INTEGERS)
    return Indices(source[:][None], form, is_lone=True) if depth == 1 else Indices(source, form)


def _lone(cards: str | bytes | list[str], form: Form) -> Indices:
    place = "the board" if form.are_boards else "the hand"
    indices = card_indices(cards, place)
    if form.width not in (None, len(indices)):
        raise ValueError(f"{place} must have {form.width} cards, not {len(indices)}")
    return _indices(np.frombuffer(indices, np.uint8), form)


def _narrow(block: NDArray[Any], name: str) -> NDArray[Any]:
    """The numbers within a byte's range, such that one which is no card is still none."""
    if block.dtype == object:
        return from_objects(block, name, MISSING, _NO_CARD, np.uint8)
    if block.dtype.kind == "f":
        block = np.where(np.isnan(block), MISSING, block)
    # Seen as unsigned, a negative number is a large one.
    elif block.view(block.dtype.str.replace("i", "u")).max(initial=0) <= min(
        MISSING, np.iinfo(block.dtype).max
    ):
        return block
    is_byte = (block >= 0) & (block <= np.uint8(MISSING))
    return np.where(is_byte, block, np.uint8(_NO_CARD))
