"""One result of every kind. The release pickled these as `stored/results-PROTOCOL.pickle`."""

import primehand as ph


def results():
    return {
        "rank": ph.evaluate("7s 7d Ad 9c 7h 4s 2d"),
        "split rank": ph.evaluate("As 2d 3h 4c 5s Kd Kh", game="stud-hilo"),
        "other ranks": [
            ph.evaluate("As 2d 3h 4c 5s", rules="back-straight"),
            ph.evaluate("As Kd 9h 9c 6s", game="short-deck"),
            ph.evaluate("As 9d 9h 9c 6s", game="short-deck", rules="trips-beat-straight"),
            ph.evaluate("As Kd 9h 9c 6s", game="razz"),
            ph.evaluate("As Kd 9h 9c 6s", game="deuce-to-seven"),
            ph.evaluate("As Kd 9h 9c", game="badugi"),
        ],
        "range": ph.Range("QQ+,AK,A5s-A2s:0.5,7h6h:0.125"),
        "hand": ph.describe("As 2d Qh Js", "Ah 3h 4h 5h Kc", game="omaha-hilo"),
        "outcome": ph.showdown(
            "AsQh", "AcJd", "7s7d", None, board="Ad9c7h4s2d", bets=[150, 100, 40, 10], folded=[3]
        ),
        "equity": ph.equity("AhKh", "QQ", board="Qh7h2c3d", categories=True, combos=True),
        "outs": ph.outs("AhKh", "QsQc", board="7h4h2c3d"),
        "euler": ph.score_euler("Deals\n5H 5C 6S 7S KD 2C 3S 8S 8D TD\n"),
    }
