"""Poker by brute force, with nothing from primehand. The greater key is the better hand."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

ACE = 12
NAMES = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]


def text(cards):
    return "".join(NAMES[card] for card in cards if card != 255)


def indices(cards):
    return [NAMES.index(cards[at : at + 2]) for at in range(0, len(cards), 2)]


def _groups(ranks):
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    return tuple(zip(*groups, strict=True))


def _high(five, game, rules):
    counts, ranks = _groups(card // 4 for card in five)
    lowest = 4 if game == "short-deck" else 0
    if ranks == (ACE, *range(lowest + 3, lowest - 1, -1)) and game != "deuce-to-seven":
        straight = ACE - 0.5 if rules == "back-straight" else lowest + 3
    else:
        straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4 and ranks[0]
    flush = len({card % 4 for card in five}) == 1
    if straight:
        return (9 if flush else 4, (straight,))
    if flush:
        return (6.5 if game == "short-deck" else 5, ranks)
    trips = 4.5 if rules == "trips-beat-straight" else 3
    return ({(4, 1): 7, (3, 2): 6, (3, 1): trips, (2, 2): 2, (2, 1): 1}.get(counts[:2], 0), ranks)


def _three_card(cards):
    counts, ranks = _groups(card // 4 for card in cards)
    ranks = (1, 0, -1) if ranks == (ACE, 1, 0) else ranks
    straight = len(ranks) == 3 and ranks[0] - ranks[2] == 2
    flush = len({card % 4 for card in cards}) == 1
    return ({3: 4, 2: 1, 1: 3 * straight + 2 * flush}[counts[0]], ranks)


def _ace_low(cards):
    """The smaller is the better."""
    return _groups((card // 4 + 1) % 13 for card in cards)


def _turned(key):
    return tuple(map(_turned, key)) if isinstance(key, tuple) else -key


def _fives(hole, board, game):
    if game.startswith("omaha"):
        return [two + three for two in combinations(hole, 2) for three in combinations(board, 3)]
    return list(combinations([*hole, *board], 5))


def key(hole, board=(), game="holdem", rules="standard"):
    if game == "three-card":
        return _three_card(hole)
    if game == "badugi":
        return max(
            (size, _turned(_ace_low(cards)))
            for size in range(1, 5)
            for cards in combinations(hole, size)
            if len({card // 4 for card in cards}) == len({card % 4 for card in cards}) == size
        )
    fives = _fives(hole, board, game)
    if game == "razz":
        return _turned(min(map(_ace_low, fives)))
    keys = [_high(five, game, rules) for five in fives]
    return _turned(min(keys)) if game == "deuce-to-seven" else max(keys)


def low_key(hole, board, game):
    """Empty if there is no low."""
    counts, ranks = min(map(_ace_low, _fives(hole, board, game)))
    return _turned(ranks) if game.endswith("hilo") and len(counts) == 5 and ranks[0] < 8 else ()


def shares(keys, lows, players):
    """Each player's part of a pot that these players contest."""
    halves = [keys, lows] if any(lows[player] for player in players) else [keys]
    parts = [Fraction(0)] * len(keys)
    for half in halves:
        best = max(half[player] for player in players)
        winners = [player for player in players if half[player] == best]
        for player in winners:
            parts[player] += Fraction(1, len(halves) * len(winners))
    return parts


def payouts(keys, lows, bets, folded, dead_money):
    """In exact fractions. A folded player's bet must be matched by a live one."""
    paid, below = [Fraction(0)] * len(bets), 0
    live = [player for player in range(len(bets)) if not folded[player]]
    for level in sorted({bets[player] for player in live}):
        pot = dead_money + sum(min(bet, level) - min(bet, below) for bet in bets)
        parts = shares(keys, lows, [player for player in live if bets[player] >= level])
        paid = [chips + pot * part for chips, part in zip(paid, parts, strict=True)]
        below, dead_money = level, 0
    return paid


def equities(holes, board, game="holdem"):
    deck = range(16 if game == "short-deck" else 0, 52)
    unseen = set(deck) - {card for hole in holes for card in hole} - set(board)
    boards = [[*board, *rest] for rest in combinations(unseen, 5 - len(board))]
    results = [
        shares(
            [key(hole, full, game) for hole in holes],
            [low_key(hole, full, game) if game.endswith("hilo") else () for hole in holes],
            range(len(holes)),
        )
        for full in boards
    ]
    return [float(sum(parts) / len(boards)) for parts in zip(*results, strict=True)]
