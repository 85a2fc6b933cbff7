"""The engine from Python, against the program."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import h5py
import numpy as np
import pytest

import balanza as module

pytestmark = pytest.mark.plain_build

LIST = {"game": "mafia", "bots": "lottery", "setup": {"roles": {"villager": 5, "goon": 1}}}
CASE = {"game": "mafia",
        "players": {"a": "goon", "b": "villager", "😀": "villager", "d": "villager"},
        "steps": [{"night": {"a": "😀"}}]}


@pytest.fixture(autouse=True)
def library(balanza, monkeypatch):
    monkeypatch.setenv("BALANZA_LIBRARY", str(Path(balanza.program).parent / "libbalanza.so"))
    monkeypatch.chdir(balanza.folder)


@pytest.mark.parametrize("game", ["mafia", "machiavelli", "fresa"])
def test_a_dict_text_and_a_path_give_the_programs_summary(balanza, game):
    path = balanza.write("e.yaml", f"game: {game}")
    expected = balanza.json("run", path, "-n", 30, "--seed", 7)
    for experiment in ({"game": game}, f"game: {game}", path, Path(path)):
        assert module.run(experiment, games=30, seed=7, threads=2) == expected


def test_a_search_and_a_case_give_the_programs_answers(balanza):
    search = {**LIST, "targets": {"town": [0.4, 0.6]},
              "tune": {"vary": {"setup.roles.villager": [3, 9]}, "budget": 4000}}
    expected = balanza.json("tune", balanza.write("t.json", json.dumps(search)), "-n", 200)
    assert module.tune(search, games=200)["variants"] == expected["variants"]
    result = json.loads(balanza("resolve", "-", input=json.dumps(CASE)).stdout)
    assert module.resolve(CASE) == result and module.resolve([CASE, CASE]) == [result, result]


def test_odds_of_a_case_an_experiment_and_a_results_file_are_the_programs(balanza):
    case = balanza.write("c.json", json.dumps(CASE))
    assert module.odds(CASE, 200, set={"bots": "lottery"}) == balanza.json(
        "odds", case, "-n", 200, "--set", "bots=lottery")
    module.run(LIST, games=5, output="a.h5", no_report=True)
    for source in (LIST, "a.h5"):
        assert module.odds(source, 100, game=0, step=0) == balanza.json(
            "odds", "a.h5", "-n", 100, "--game", 0, "--step", 0)
    assert module.odds(LIST, 100, game=0)["steps"][0]["step"] == 0


def test_options_and_a_notebooks_own_types(balanza):
    summary = module.run({**LIST, "sweep": {"setup.roles.goon": np.arange(1, 3)}}, np.int64(40),
                         set={"title": "Plan #2"}, output=Path("a.h5"), no_report=True)
    assert (summary["title"], len(summary["variants"])) == ("Plan #2", 3)
    with module.Results("a.h5") as results:
        assert results.game_count == 40 and not Path("a.html").exists()


@pytest.mark.parametrize("call, cause", [
    (lambda: module.run({"game": "mafia", "sed": 1}), "did you mean 'seed'"),
    (lambda: module.run("missing.yaml"), "cannot read missing.yaml"),
    (lambda: module.run(LIST, games=0), "games is out of range"),
    (lambda: module.run(LIST, gmes=3), "'games'"),
    (lambda: module.run({"game": object()}), "JSON"),
    (lambda: module.run("game: mafia\0"), "zero"),
    (lambda: module.odds(LIST), "needs --game"),
    (lambda: module.resolve({"game": "mafia"}), "steps"),
])
def test_bad_input_raises_with_its_cause(call, cause):
    with pytest.raises(module.InputError, match=cause):
        call()


def test_ctrl_c_stops_a_run():
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        module.run(LIST, games=10**12, threads=1)


def test_the_reader_says_when_a_file_is_in_use(balanza):
    module.run(LIST, games=5, output="a.h5")
    with h5py.File("a.h5", "r+"):
        done = subprocess.run([sys.executable, "-c", "import balanza; balanza.Results('a.h5')"],
                              env={"PYTHONPATH": balanza.root / "analysis/python"},
                              capture_output=True, text=True)
    assert "a.h5 is in use" in done.stderr.splitlines()[-1]


def test_pip_installs_it_with_its_library(balanza):
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-index", "--target", "site",
                    balanza.root / "analysis/python"], check=True, capture_output=True)
    script = f"import balanza; print(balanza.run({LIST}, 50)['variants'][0]['digest'])"
    digest = subprocess.run([sys.executable, "-S", "-c", script], env={"PYTHONPATH": "site"},
                            check=True, capture_output=True, text=True).stdout
    assert digest.strip() == module.run(LIST, 50)["variants"][0]["digest"]
    assert os.path.isfile("site/balanza/py.typed")
