from collections.abc import Callable, Iterator, Mapping, Sequence
from os import PathLike
from typing import Self, SupportsIndex, TypeAlias, TypeVar, final

import numpy as np
from numpy.typing import NDArray

from ._equity import EquityReport
from ._hand import Hand
from ._outs import Outs
from ._showdown import Outcome
from ._types import Amount, Cards

CARDS: tuple[str, ...]
__version__: str

@final
class Rank:
    """What a hand is worth. The greater rank wins, in low games too."""

    def __new__(
        cls,
        class_id: SupportsIndex,
        ranking: str = "standard",
        low_class_id: SupportsIndex | None = None,
    ) -> Self: ...
    @property
    def ranking(self) -> str: ...
    @property
    def class_id(self) -> int: ...
    @property
    def strength(self) -> int: ...
    @property
    def category(self) -> str: ...
    @property
    def low(self) -> Rank | None: ...
    def __lt__(self, other: Rank, /) -> bool: ...
    def __le__(self, other: Rank, /) -> bool: ...
    def __gt__(self, other: Rank, /) -> bool: ...
    def __ge__(self, other: Rank, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

_Combo = TypeVar("_Combo", bound=Cards)

@final
class Range:
    """Two-card combos with weights: `Range("QQ+,AK:0.5")`, or `Range({"AhKh": 0.25})`."""

    def __new__(cls, hands: str | Mapping[_Combo, float]) -> Self: ...
    @property
    def notes(self) -> tuple[str, ...]: ...
    def weight(self, cards: Cards) -> float: ...
    def without(self, dead: Cards) -> Range: ...
    def __len__(self) -> int: ...
    def __contains__(self, cards: Cards, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def evaluate(
    cards: Cards, board: Cards | None = None, *, game: str = "holdem", rules: str = "standard"
) -> Rank:
    """Ranks a complete hand, with a board or without."""

# The rest is for the package's own modules.

_Tally: TypeAlias = tuple[int, int, int, list[int], int]

@final
class Query:
    def __new__(
        cls,
        players: Sequence[Cards | Range],
        board: Cards | None,
        dead: Cards | None,
        game: str,
        rules: str,
        seed: int | None,
        categories: bool,
        combos: bool,
    ) -> Self: ...
    def run(
        self,
        exact: bool,
        trials: float | None,
        precision: float | None,
        threads: int | None,
        progress: Callable[[float], object] | None,
    ) -> EquityReport: ...
    def shard_count(self, trials: float) -> tuple[int, int]: ...
    def play(self, trials: int, first: int, end: int) -> bytes: ...
    def report(self, trials: int, tallies: Sequence[bytes]) -> EquityReport: ...

def describe(cards: Cards, board: Cards | None, game: str, rules: str) -> Hand: ...
def showdown(
    hands: Sequence[Cards | None],
    board: Cards | None,
    boards: Sequence[Cards] | None,
    bets: Sequence[Amount] | None,
    dead_money: Amount,
    folded: Sequence[int],
    multi_deck: bool,
    game: str,
    rules: str,
) -> Outcome: ...
def outs(
    hands: Sequence[Cards], board: Cards | None, dead: Cards | None, game: str, rules: str
) -> Outs: ...
def rank_rows(rows: NDArray[np.uint8], strengths: NDArray[np.uint16]) -> int | None: ...
def score_bytes(deals: bytes, multi_deck: bool) -> _Tally: ...
def score_file(path: PathLike[str], multi_deck: bool) -> _Tally: ...
