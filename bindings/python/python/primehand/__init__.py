"""A poker hand evaluator, with showdowns, ranges and equity.

>>> evaluate("As Ks Qs Js Ts")
<Rank standard 1: royal flush>
"""

import dataclasses as _dataclasses
import typing as _typing

from ._classes import HandClass, Potential, classify, potential
from ._cluster import equity_on_cluster
from ._equity import ClassEquity, ComboEquity, EquityReport, NextCard, PlayerEquity, equity
from ._euler import EulerTally, score_euler
from ._hand import Hand, best_five, describe
from ._outs import Outs, PlayerOuts, outs
from ._primehand import (
    CARDS,
    CATEGORIES,
    COMBOS,
    DRAWS,
    MADE_HANDS,
    OmahaRange,
    Range,
    Rank,
    evaluate,
)
from ._primehand import __version__ as __version__
from ._ranges import OmahaRangeReport, RangeCount, RangeReport, WeightedCombo
from ._showdown import Outcome, Pot, Seat, showdown

if _typing.TYPE_CHECKING:
    from ._arrays import (
        Dealer,
        HandClasses,
        Indexer,
        Outcomes,
        River,
        Settlements,
        board_equities,
        categories,
        classify_many,
        equity_histograms,
        equity_many,
        equity_vs_random,
        evaluate_many,
        every_hand,
        expected_payouts,
        from_numbering,
        settle,
        showdown_many,
        strength_counts,
    )
else:

    def __getattr__(name: str) -> object:
        """Loads the calls on arrays, and NumPy with them, when one is first wanted."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from . import _arrays

        return globals().setdefault(name, getattr(_arrays, name))

    def __dir__() -> list[str]:
        return list({*globals(), *__all__})


__all__ = [
    "CARDS",
    "CATEGORIES",
    "COMBOS",
    "DRAWS",
    "MADE_HANDS",
    "ClassEquity",
    "ComboEquity",
    "Dealer",
    "EquityReport",
    "EulerTally",
    "Hand",
    "HandClass",
    "HandClasses",
    "Indexer",
    "NextCard",
    "OmahaRange",
    "OmahaRangeReport",
    "Outcome",
    "Outcomes",
    "Outs",
    "PlayerEquity",
    "PlayerOuts",
    "Pot",
    "Potential",
    "Range",
    "RangeCount",
    "RangeReport",
    "Rank",
    "River",
    "Seat",
    "Settlements",
    "WeightedCombo",
    "best_five",
    "board_equities",
    "categories",
    "classify",
    "classify_many",
    "describe",
    "equity",
    "equity_histograms",
    "equity_many",
    "equity_on_cluster",
    "equity_vs_random",
    "evaluate",
    "evaluate_many",
    "every_hand",
    "expected_payouts",
    "from_numbering",
    "outs",
    "potential",
    "score_euler",
    "settle",
    "showdown",
    "showdown_many",
    "strength_counts",
]

# A pickle names its class's module, and the private modules are free to change.
for _result in filter(_dataclasses.is_dataclass, list(globals().values())):
    _result.__module__ = __name__
