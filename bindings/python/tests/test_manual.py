"""The manual's examples, and the example programs."""

import doctest
import importlib.metadata
import runpy
import shutil
import sys
from pathlib import Path

import pytest

import primehand

DOCS = Path(__file__).parents[3] / "docs"
EXAMPLES = Path(__file__).parents[1] / "examples"


@pytest.mark.parametrize(
    "page",
    [
        "python.md",
        "simulators.md",
        "solvers.md",
        "classes.md",
        "omaha-ranges.md",
        "migrating.md",
        "wild.md",
    ],
)
def test_the_examples_run(page, data, tmp_path, monkeypatch, client):
    shutil.copy(data / "p054_poker.txt", tmp_path)
    monkeypatch.chdir(tmp_path)
    text = (DOCS / page).read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {"client": client}, page, None, 0)
    assert examples.examples
    assert doctest.DocTestRunner().run(examples) == (0, text.count(">>> "))


def test_the_wheel_s_description_runs():
    text = importlib.metadata.metadata("primehand").json["description"].replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "README.md", None, 0)
    assert examples.examples
    assert doctest.DocTestRunner().run(examples).failed == 0


def test_the_package_s_own_example_runs():
    assert doctest.testmod(primehand) == (0, 1)


def test_the_simulator_pays_out_what_was_bet(capsys):
    runpy.run_path(str(EXAMPLES / "simulator.py"), run_name="__main__")
    profits = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()[1:-1]]
    assert sum(profits) == pytest.approx(0, abs=0.3)
    assert profits[0] > 100


def test_the_river_example_fills_its_tables(capsys, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["river_equities.py", "--game", "short-deck"])
    runpy.run_path(str(EXAMPLES / "river_equities.py"), run_name="__main__")
    rivers, _, histogram = capsys.readouterr().out.splitlines()
    assert rivers.endswith("a royal flush has 1.0")
    expected = primehand.equity_histograms("Qh7h6c", game="short-deck")
    assert histogram == str(expected[primehand.COMBOS.index("AhKh")].tolist())
