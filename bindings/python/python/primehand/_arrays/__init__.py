"""The calls on arrays. They load on first use, as NumPy takes far longer to import than primehand.

`sources` makes an array of whatever is given, `cards` and `numbers` convert its rows for the native
module, and `blocks` feeds them to it. The other files are the calls.
"""

from .classes import HandClasses, classify_many
from .dealer import Dealer
from .equity import equity_many, equity_vs_random, expected_payouts
from .indexer import Indexer
from .numberings import from_numbering
from .river import River, board_equities, equity_histograms
from .settlements import Settlements, settle
from .strengths import categories
from .tables import Outcomes, evaluate_many, showdown_many
from .walk import every_hand, strength_counts

__all__ = [
    "Dealer",
    "HandClasses",
    "Indexer",
    "Outcomes",
    "River",
    "Settlements",
    "board_equities",
    "categories",
    "classify_many",
    "equity_histograms",
    "equity_many",
    "equity_vs_random",
    "evaluate_many",
    "every_hand",
    "expected_payouts",
    "from_numbering",
    "settle",
    "showdown_many",
    "strength_counts",
]

# A pickle names its class's module, and the private modules are free to change.
for _class in (Dealer, HandClasses, Indexer, Outcomes, River, Settlements):
    _class.__module__ = "primehand"
