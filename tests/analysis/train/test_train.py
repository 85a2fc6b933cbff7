"""`train` through the program. test_reply.c holds its optimiser against known optima."""

import signal
import subprocess
import time

import pytest
import yaml

TABLE = "{game: mafia, setup: {roles: {villager: 5, sheriff: 1, goon: 2}}, train: {budget: 6k}}"


@pytest.mark.parametrize("experiment, sides", [
    (TABLE, ["town", "mafia"]),
    ("{game: machiavelli, setup: {scenario: tutorial_3}, rules: {turn_limit: 3},"
     " train: {budget: 400, sides: [florence]}}", ["florence"]),
    ("{game: fresa, setup: {fresas: 1}, train: {budget: 400}}", ["player"]),
])
def test_each_side_replies_alike_on_any_threads(balanza, experiment, sides):
    balanza.write("a.yaml", experiment)
    one, three = (balanza.json("train", "a.yaml", "-j", j, "-o", f"{j}.h5") for j in (1, 3))
    assert one["variants"] == three["variants"]
    base, *replies = one["variants"]
    assert [reply["name"] for reply in replies] == [f"{side} replies" for side in sides]
    assert all("versus_base" in reply and "bots" in reply for reply in replies)
    assert one["search"]["games"] <= one["search"]["budget"]


def test_a_handicapped_side_wins_its_loss_back(balanza):
    room = "{game: fresa, games: 300, setup: {fresas: 3, lives: 1}, train: {budget: 3k}}"
    balanza.write("a.yaml", room)
    sound = balanza.json("run", "a.yaml", "-o", "sound.h5")["variants"][0]["outcomes"]["clear"]
    base, reply = balanza.json("train", "a.yaml", "--set", "bots.player.reaction=60")["variants"]
    assert base["outcomes"]["clear"]["high"] < sound["low"] < reply["outcomes"]["clear"]["high"]
    assert reply["versus_base"]["clear"]["low"] > 0


def test_a_short_search_says_that_it_may_have_missed_much(balanza):
    short = balanza("train", balanza.write("a.yaml", TABLE)).stdout
    assert "this was a short search" in " ".join(short.split())


def test_several_rounds_leave_an_experiment_that_runs(balanza):
    balanza("train", balanza.write("a.yaml", TABLE), "--set", "train.rounds=2")
    assert "train" not in yaml.safe_load((balanza.folder / "results/a.trained.yaml").read_text())
    assert balanza.json("run", "results/a.trained.yaml", "-n", 5)["variants"][0]["games"] == 5


@pytest.mark.plain_build
def test_a_killed_search_carries_on_to_the_same_answer(balanza):
    balanza.write("a.yaml", TABLE.replace("6k", "60k"))
    process = subprocess.Popen([balanza.program, "train", "a.yaml", "-q"], cwd=balanza.folder)
    while len(list(balanza.folder.glob("results/a.h5.search.parts/*.segment"))) < 5:
        assert process.poll() is None
        time.sleep(0.002)
    process.kill()
    assert process.wait() == -signal.SIGKILL
    resumed = balanza.json("train", "a.yaml")
    assert resumed["variants"] == balanza.json("train", "a.yaml", "-o", "b.h5")["variants"]


@pytest.mark.parametrize("change, cause", [
    ("train.sides=[twon]", "town"),
    ("train.budget=5", "budget"),
    ("train.only=[nosie]", "noise"),
    ("train.rounds=0", "rounds"),
    ("train.budgte=5", "budget"),
])
def test_what_cannot_work_is_refused_before_play(balanza, change, cause):
    assert cause in balanza("train", balanza.write("a.yaml", TABLE), "--set", change, code=2).stderr
    assert not (balanza.folder / "results").exists()
