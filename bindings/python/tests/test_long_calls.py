"""Threads, Ctrl-C and fork. Each case has a process of its own, as a fault would hang it."""

import os
import subprocess
import sys
from textwrap import dedent

import pytest

# With so long a switch interval, the second thread runs only if the call lets go of the GIL.
INTERRUPT = """
import signal, sys, threading
from pathlib import Path
import numpy as np
from primehand import *

def press_ctrl_c():
    started.wait()
    signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

deals = b"5H 5C 6S 7S KD 2C 3S 8S 8D TD\\n" * 10_000
rows = np.tile(np.arange(7, dtype=np.uint8), (100_000, 1))
holes, boards = Dealer(1).deal(20_000, 6)
flops = np.tile(boards[:, :3], (2, 1))
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.setswitchinterval(1000)
started = threading.Event()
threading.Thread(target=press_ctrl_c).start()
try:
    started.set()
    while True:
        {call}
except KeyboardInterrupt:
    print("interrupted")
"""


def output_of(script, **options):
    command = [sys.executable, "-c", dedent(script)]
    return subprocess.check_output(command, text=True, timeout=120, **options).strip()


@pytest.mark.parametrize(
    "call",
    [
        "equity('AK', '22', trials=2**60, seed=1)",
        "equity('AK', '22', trials=2**60, seed=1, threads=1)",
        "equity('AsKsQdJd', 'random', game='omaha', exact=True, seed=1)",
        "evaluate_many(rows)",
        "showdown_many(holes, boards)",
        "equity_many(holes)",
        "board_equities(flops, 'AA', dtype='f4')",
        "equity_histograms(flops, 1, threads=1)",
        "score_euler(deals)",
    ],
)
def test_another_thread_runs_and_ctrl_c_stops_the_call(call):
    assert output_of(INTERRUPT.format(call=call)) == "interrupted"


def test_ctrl_c_stops_an_endless_file():
    script = INTERRUPT.format(call="score_euler(Path('/dev/stdin'))")
    with subprocess.Popen(["yes", "5H 5C 6S 7S KD 2C 3S 8S 8D TD"], stdout=subprocess.PIPE) as yes:
        assert output_of(script, stdin=yes.stdout) == "interrupted"


def test_a_forked_child_can_use_threads_after_its_parent_has():
    script = """
    import multiprocessing
    from primehand import equity

    def ask(threads):
        return equity("AK", "22", trials=500_000, seed=1, threads=threads), equity("AK", "22+")

    parent = [ask(None), ask(3)]
    with multiprocessing.get_context("fork").Pool(1) as pool:
        print(pool.map_async(ask, [None, 3]).get(100) == parent)
    """
    assert output_of(script) == "True"


def test_ctrl_c_stops_the_wait_for_a_writer(tmp_path):
    os.mkfifo(tmp_path / "fifo")
    script = """
    import signal
    from pathlib import Path
    from primehand import score_euler

    signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 0.2, 0.2)
        score_euler(Path("fifo"))
    except KeyboardInterrupt:
        signal.setitimer(signal.ITIMER_REAL, 0)
        print("interrupted")
    """
    assert output_of(script, cwd=tmp_path) == "interrupted"


def test_the_work_is_done_where_no_thread_can_start():
    script = """
    from primehand import equity
    print({equity("AK", "22", trials=2_000_000, seed=1, threads=n).players[0].equity
           for n in (None, 1, 2)})
    """
    no_threads = os.environ | {"RUST_MIN_STACK": "900000000000000"}
    assert output_of(script, env=no_threads) == output_of(script)


def test_forked_children_draw_seeds_of_their_own():
    script = """
    import os
    from primehand import equity

    equity("AK", "22", trials=1)
    for _ in range(3):
        if os.fork() == 0:
            print(equity("AK", "22", trials=1).seed, flush=True)
            os._exit(0)
        os.wait()
    """
    assert len(set(output_of(script).split())) == 3
