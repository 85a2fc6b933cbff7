"""`odds`, against chances that can be worked out, and as a martingale."""

import functools
import json
import math
import re

import pytest

LOTTERY = ("{game: mafia, bots: lottery, rules: {vote_mode: plurality}, "
           "setup: {roles: {villager: 7, goon: 2}}}")
REACH = 4.5  # standard errors


@functools.cache
def town_wins(town, goons, by_day):
    """A day lynches anyone at random, and a night kills a Villager."""
    if goons == 0 or goons >= town:
        return float(goons == 0)
    if not by_day:
        return town_wins(town - 1, goons, True)
    return (goons * town_wins(town, goons - 1, False)
            + town * town_wins(town - 1, goons, False)) / (town + goons)


def assert_near(outcome, chance, games):
    error = math.sqrt(chance * (1 - chance) / games)
    assert abs(outcome["count"] / games - chance) <= REACH * error


@pytest.mark.parametrize("game", [1, 2, 3])
def test_every_step_of_a_lottery_has_its_exact_chance(balanza, game):
    balanza.write("e.yaml", LOTTERY)
    seats = balanza.json("replay", "e.yaml", "--game", game)["seats"]
    summary = balanza.json("odds", "e.yaml", "--game", game, "-n", 4000)
    deaths = [(seat["role"], 2 * seat["death_day"] - 1 - (seat["death_phase"] == "day"))
              for seat in seats if seat["death_day"] is not None]
    assert [point["step"] for point in summary["steps"]] == list(range(len(deaths) + 1))
    for point in summary["steps"]:
        dead = [role for role, step in deaths if step <= point["step"]]
        chance = town_wins(7 - dead.count("villager"), 2 - dead.count("goon"), point["step"] % 2)
        assert_near(point["outcomes"]["town"], chance, 4000)
    alone = balanza.json("odds", "e.yaml", "--game", game, "--step", 1, "-n", 4000, "-j", 3)
    assert alone["variants"][0]["outcomes"] == summary["steps"][1]["outcomes"]


def test_the_turning_points_of_a_lottery_are_lynches(balanza):
    balanza.write("e.yaml", LOTTERY)
    turns = balanza.json("odds", "e.yaml", "--game", 1, "-n", 4000)["turning_points"]
    assert turns and all("is lynched" in turn["text"] for turn in turns)
    assert all((turn["outcome"] == "town") == ("Goon" in turn["text"]) for turn in turns)


@pytest.mark.parametrize("steps, chance", [
    ({}, town_wins(5, 1, True)),
    ({"steps": [{"night": {"a": "b"}}]}, town_wins(4, 1, True)),
    ({"steps": [{"lynch": "b"}]}, town_wins(4, 1, False)),
    ({"steps": [{"lynch": "a"}]}, 1),
])
def test_a_case_is_played_on_from_after_its_steps(balanza, steps, chance):
    case = {"game": "mafia", "rules": {"vote_mode": "plurality"},
            "players": {"a": "goon", **dict.fromkeys("bcdef", "villager")}, **steps}
    summary = balanza.json("odds", balanza.write("c.json", json.dumps(case)), "-n", 20000,
                           "--set", "bots=lottery")
    assert_near(summary["variants"][0]["outcomes"]["town"], chance, 20000)


@pytest.mark.parametrize("experiment, flags", [
    ("{game: mafia, setup: {roles: classic7}}", []),
    ("{game: machiavelli, setup: {scenario: tutorial_3}, rules: {turn_limit: 5}}", []),
    ("{game: fresa, bots: novice, setup: {lives: 1}}", ["--every", 100]),
])
def test_the_curve_is_a_martingale(balanza, experiment, flags):
    """If bots forgot anything at a fork, what was played would drift from what was foretold. On
    average, the chance given to the true ending is the sum of the squares of all the chances."""
    balanza.write("e.yaml", experiment)
    games, misses = 40, []
    for game in range(games):
        steps = balanza.json("odds", "e.yaml", "--game", game, "-n", 20, "-j", 1, *flags)["steps"]
        chances = [[outcome["rate"] for outcome in step["outcomes"].values()] for step in steps]
        assert sorted(chances[-1])[-1] == 1
        now, end = chances[min(2, len(chances) - 2)], chances[-1]
        squares = sum(chance * (20 * chance - 1) / 19 for chance in now)  # without bias
        misses.append(now[end.index(1)] - squares)
    mean = sum(misses) / games
    assert abs(mean) <= REACH * math.sqrt(sum(miss * miss for miss in misses)) / games


def test_a_replay_carries_the_curve(balanza):
    balanza.write("e.yaml", LOTTERY)
    curve = balanza.json("odds", "e.yaml", "--game", 1, "-n", 500)
    replay = balanza.json("replay", "e.yaml", "--game", 1, "-n", 500)
    assert (replay["steps"], replay["turning_points"]) == (curve["steps"], curve["turning_points"])
    page = balanza("replay", "e.yaml", "--game", 1, "--format", "html", "--lang", "es").stdout
    assert "se lincha al rol Matón" in page


@pytest.mark.parametrize("text, flags, cause", [
    (LOTTERY, [], "needs --game"),
    (LOTTERY, ["--game", 1, "--step", 99], "no step 99"),
    ("{game: mafia, players: {a: goon, b: doctor}, steps: []}", ["--game", 1], "a case is"),
    ("{game: mafia, players: {a: goon, b: doctor}}", ["--set", "bots=expret"], "'expert'"),
])
def test_a_wrong_question_is_refused_with_its_cause(balanza, text, flags, cause):
    assert cause in balanza("odds", balanza.write("e.yaml", text), *flags, code=2).stderr


def test_scripts_get_every_tick_and_people_a_point_a_second(balanza):
    balanza.write("e.yaml", "{game: fresa, setup: {player: none}, rules: {time_limit: 96}}")
    steps = balanza.json("odds", "e.yaml", "--game", 0, "-n", 1)["steps"]
    assert [point["step"] for point in steps] == list(range(97))
    table = balanza("odds", "e.yaml", "--game", 0, "-n", 1, "--format", "markdown").stdout
    assert re.findall(r"^\| (\d+) \|", table, re.M) == ["0", "32", "64", "96"]
