"""Plays a million six-handed tables to the showdown, with uneven stacks all in.

python bindings/python/examples/simulator.py
"""

import numpy as np

import primehand as ph

CALLS, TABLES = 10, 100_000
STACKS = [100, 40, 100, 201, 100, 100]


def main() -> None:
    dealer = ph.Dealer(seed=54, known=["As Ah"])
    wins, chips = np.zeros(len(STACKS)), np.zeros(len(STACKS))
    for _ in range(CALLS):
        holes, boards = dealer.deal(TABLES, players=len(STACKS))
        outcomes = ph.showdown_many(holes, boards, bets=STACKS)
        assert outcomes.payouts is not None
        wins += outcomes.winners.mean(axis=0) / CALLS
        chips += outcomes.payouts.mean(axis=0) / CALLS

    print("player  stack  wins or ties  profit")
    for seat, stack in enumerate(STACKS):
        print(f"{seat + 1:6}  {stack:5}  {wins[seat]:12.1%}  {chips[seat] - stack:+6.1f}")
    print("Player 1 always holds aces.")


if __name__ == "__main__":
    main()
