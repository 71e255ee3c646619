"""A sampled equity, spread over a Dask cluster."""

from typing import TYPE_CHECKING

from ._equity import EquityReport, warn_of_notes
from ._primehand import Query
from ._types import Cards, Player

if TYPE_CHECKING:
    from distributed import Client

# A task of about a million trials outweighs its scheduling, and loses little if its worker dies.
_SHARDS_IN_A_TASK = 64
# Past this the tasks grow instead, which bounds the scheduler's load and the tallies held here.
_MOST_TASKS = 4096


def equity_on_cluster(
    client: "Client",
    *players: Player,
    trials: int | float,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    rules: str = "standard",
    hole: int | None = None,
    seed: int | None = None,
    categories: bool = False,
    combos: bool = False,
    next_cards: bool = False,
) -> EquityReport:
    """Returns just what `equity` does for these trials and this seed, from a cluster's workers.

    Each worker needs this release of primehand. If one dies, others play its deals again, until
    Dask gives up on them and raises `KilledWorker`.
    """
    if client.asynchronous:
        raise ValueError("client: expected a blocking client, not an asynchronous one")
    query = Query(players, board, dead, game, rules, seed, categories, combos, next_cards, hole)
    trials, shards = query.shard_count(trials)
    step = max(_SHARDS_IN_A_TASK, -(-shards // _MOST_TASKS))
    spans = [(first, min(first + step, shards)) for first in range(0, shards, step)]
    tasks = client.map(_play, spans, query=query, trials=trials, key="primehand-equity", pure=False)
    try:
        tallies = client.gather(tasks)
    finally:
        client.cancel(tasks)
    return warn_of_notes(query.report(trials, tallies))


def _play(span: tuple[int, int], query: Query, trials: int) -> bytes:
    return query.play(trials, *span)
