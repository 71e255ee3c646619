"""A sampled equity, spread over a Dask cluster."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ._betting import expected_betting
from ._equity import EquityReport, warn_of_notes
from ._primehand import Query
from ._types import Amount, Cards, Player

if TYPE_CHECKING:
    from distributed import Client

# A task of about a million trials outweighs its scheduling, and loses little if its worker dies.
_SHARDS_IN_A_TASK = 64
# Past this the tasks grow instead, which bounds the scheduler's load and the tallies held here.
_MOST_TASKS = 4096
# Dask cannot stop a task that has started. So one ends after this long, and leaves the rest of its
# shards to the next round.
_SECONDS_IN_A_TASK = 2.0

# The first of some shards, and the one after their last.
_Span = tuple[int, int]


def equity_on_cluster(
    client: "Client",
    *players: Player,
    trials: int | float,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    rules: str = "standard",
    hole: int | None = None,
    bets: Iterable[Amount | float] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: Amount | float | None = None,
    rake: Amount | float | Iterable[Amount | float] | None = None,
    chip: Amount | float | None = None,
    seed: int | None = None,
    categories: bool = False,
    combos: bool = False,
    next_cards: bool = False,
) -> EquityReport:
    """Returns just what `equity` does for these trials and this seed, from a cluster's workers.

    Each worker needs this release of primehand. If one dies, others play its deals again, until
    Dask gives up on them and raises `KilledWorker`. If the call is interrupted, or its client
    closes, the workers are free within seconds.
    """
    if client.asynchronous:
        raise ValueError("client: expected a blocking client, not an asynchronous one")
    chips = expected_betting(bets, dead_money, folded, rake, chip)
    query = Query(
        players, board, dead, game, rules, seed, categories, combos, next_cards, hole, chips
    )
    trials, shards = query.shard_count(trials)
    step = max(_SHARDS_IN_A_TASK, -(-shards // _MOST_TASKS))
    spans = [(first, min(first + step, shards)) for first in range(0, shards, step)]
    job: dict[str, Any] = {"query": query, "trials": trials, "seconds": _SECONDS_IN_A_TASK}
    so_far: list[bytes] = []
    while spans:
        tasks = client.map(_play, spans, **job, key="primehand-equity", pure=False)
        try:
            played, left = zip(*client.gather(tasks), strict=True)
        finally:
            client.cancel(tasks)
        so_far = [Query.merge([*so_far, *played])]
        spans = [(first, end) for first, end in left if first < end]
    return warn_of_notes(query.report(trials, so_far[0]))


def _play(span: _Span, query: Query, trials: int, seconds: float) -> tuple[bytes, _Span]:
    """The tally of a span's first shards, and what is left of the span."""
    tally, reached = query.play(trials, *span, seconds)
    return tally, (reached, span[1])
