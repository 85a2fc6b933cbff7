"""`tune` and the `roles` study, against games whose exact odds are known."""

import functools
import re
import signal
import subprocess
import time
from fractions import Fraction

import pytest
import yaml

LOTTERY = """
game: mafia
bots: lottery
rules: {vote_mode: plurality, doctor_repeat: yes, day1_vote: yes}
"""
PLAIN = LOTTERY + """
targets: {town: [45%, 55%]}
tune: {budget: 100k, top: 2, roles: {players: 9, pool: [villager, goon]}}
"""
LARGE = LOTTERY + """
targets: {town: [28%, 32%], metrics.length: {min: 3}}
tune:
  budget: 60k
  top: 3
  roles: {players: 12, min: {goon: 1, sheriff: 2}, max: {doctor: 0}, unique: [escort],
          shares: document}
  vary: {rules.day1_vote: [yes, no], rules.bullets: {min: 1, max: 9}}
"""


@functools.cache
def town_chance(villagers, goons, day=True):
    """One random lynch a day and one kill a night; the Mafia wins at parity."""
    if goons == 0 or goons >= villagers:
        return Fraction(goons == 0)
    if not day:
        return town_chance(villagers - 1, goons)
    hit = Fraction(goons, villagers + goons)
    return (hit * town_chance(villagers, goons - 1, False)
            + (1 - hit) * town_chance(villagers - 1, goons, False))


def within_four_errors(estimate, value, exact):
    return abs(value - exact) <= 4 * (estimate["high"] - estimate["low"]) / (2 * 1.96)


def test_each_size_gets_the_list_that_the_recurrence_calls_fairest(balanza):
    assert town_chance(12, 3) == Fraction(526, 2145)
    balanza.write("a.yaml", PLAIN)
    summary = balanza.json("tune", "a.yaml", "--set", "tune.roles.players=[7, 17, 25]",
                           "--set", "tune.budget=150k", "--no-report")
    for index, players in enumerate([7, 17, 25]):
        goons = min(range(1, players // 2), key=lambda g: abs(town_chance(players - g, g) - 0.5))
        best = summary["variants"][2 * index]
        assert best["setup"]["roles"] == {"villager": players - goons, "goon": goons}
        town = best["outcomes"]["town"]
        assert within_four_errors(town, town["rate"], town_chance(players - goons, goons))
        again = balanza.json("run", f"results/a.best.{players}.yaml", "-n", best["games"])
        assert again["variants"][0]["digest"] == best["digest"]
    assert summary["search"]["exhaustive"] and summary["search"]["games"] <= 150_000


def test_the_roles_study_gives_the_doctors_exact_worth(balanza):
    balanza.write("a.yaml", LOTTERY + "setup: {roles: {villager: 6, doctor: 1, goon: 2}}")
    summary = balanza.json("run", "a.yaml", "--study", "roles", "-n", 12000, "--no-report",
                           "--set", "rules.day1_vote=no")
    without = next(v for v in summary["variants"] if v["name"] == "without doctor")
    change = without["versus_base"]["town"]
    exact = town_chance(7, 2, day=False) - Fraction(89099650679, 448084224000)
    assert within_four_errors(change, change["difference"], exact) and change["high"] < 0


def test_a_large_space_keeps_its_limits_and_one_answer_for_any_threads(balanza):
    balanza.write("a.yaml", LARGE)
    one, three = (
        balanza.json("tune", "a.yaml", "-j", threads, "-o", f"{threads}.h5") for threads in (1, 3)
    )
    assert one["variants"] == three["variants"] and len(one["variants"]) == 3
    assert not one["search"]["exhaustive"] and one["search"]["games"] <= 60_000
    fits = [finalist["fit"] for finalist in one["search"]["finalists"]]
    assert fits == sorted(fits)
    assert len({finalist["description"] for finalist in one["search"]["finalists"]}) == 3
    for finalist in one["variants"]:
        roles = finalist["setup"]["roles"]
        assert sum(roles.values()) == 12 and roles["goon"] == 1 and roles["sheriff"] >= 2
        assert "doctor" not in roles and roles.get("escort", 0) <= 1
    best = yaml.safe_load((balanza.folder / "1.best.yaml").read_text())
    assert best["setup"]["roles"] == one["variants"][0]["setup"]["roles"] and "tune" not in best
    assert sorted(path.name for path in balanza.folder.glob("1.*")) == [
        "1.best.yaml", "1.h5", "1.html"]


@pytest.mark.parametrize("experiment,section,key,expected", [
    # A room is cleared more often with more lives; a rich power wins more often.
    ("{game: fresa, bots: novice, targets: {clear: {min: 99%}}, setup: {fresas: 2},"
     " tune: {vary: {setup.lives: [1, 9]}}}", "setup", "lives", 9),
    ("{game: machiavelli, targets: {florence: {min: 90%}}, setup: {scenario: tutorial_3},"
     " tune: {vary: {setup.ducats.florence: [0, 300]}}}", "setup", "ducats", 300),
])
def test_every_game_can_be_tuned(balanza, experiment, section, key, expected):
    balanza.write("a.yaml", experiment)
    summary = balanza.json("tune", "a.yaml", "--set", "tune.budget=600", "--set", "tune.top=1")
    value = summary["variants"][0][section][key]
    assert (value["florence"] if key == "ducats" else value) == expected
    again = balanza.json("run", "results/a.best.yaml", "-n", summary["variants"][0]["games"])
    assert again["variants"][0]["digest"] == summary["variants"][0]["digest"]


def test_a_target_out_of_reach_is_said_plainly(balanza):
    balanza.write("a.yaml", PLAIN.replace("[45%, 55%]", "[90%, 95%]"))
    assert re.search(r"out\s+of[^.]*reach", balanza("tune", "a.yaml", "--strict", code=1).stdout)


def test_a_finished_search_is_kept_and_another_is_refused(balanza):
    balanza.write("a.yaml", PLAIN.replace("100k", "5k"))
    first = balanza("tune", "a.yaml").stdout
    balanza.write("results/a.best.yaml", "my edits")
    again = balanza("tune", "a.yaml")
    assert again.stdout == first and "already holds this search" in again.stderr
    assert "left alone" in balanza("tune", "a.yaml", "--seed", 2, code=2).stderr
    assert (balanza.folder / "results/a.best.yaml").read_text() == "my edits"
    assert balanza.json("tune", "a.yaml", "--seed", 2, "--force")["seed"] == 2


@pytest.mark.plain_build
def test_a_stopped_search_carries_on_to_the_same_answer(balanza):
    balanza.write("a.yaml", LARGE.replace("60k", "200k").replace("28%, 32%", "30%, 30.1%"))
    memo = balanza.folder / "results/a.h5.search.parts"
    for stop, saved in ((signal.SIGKILL, 3), (signal.SIGINT, 12)):
        process = subprocess.Popen([balanza.program, "tune", "a.yaml", "-q"], cwd=balanza.folder)
        while len(list(memo.glob("*.segment"))) < saved:
            assert process.poll() is None
            time.sleep(0.002)
        process.send_signal(stop)
        assert process.wait() in (-signal.SIGKILL, -signal.SIGINT)
    kept = sorted(memo.glob("*.segment"))
    kept[1].write_bytes(b"damaged")
    assert "unfinished" in balanza("tune", "a.yaml", "--seed", 2, code=2).stderr
    resumed = balanza.json("tune", "a.yaml")
    assert resumed["variants"] == balanza.json("tune", "a.yaml", "-o", "b.h5")["variants"]
    assert not memo.exists()


@pytest.mark.parametrize("change,cause", [
    ("tune.roles.min={goon: 10}", "fill at least 10 seats, not 9"),
    ("tune.roles.max={goon: 2, villager: 3}", "fill at most 5 seats, not 9"),
    ("tune.roles.min={godfather: 2}", "at most 1 are allowed"),
    ("tune.roles.shares=document", "the shares give"),
    ("tune.roles.pool=[villager]", "the search space is empty"),
    ("tune.roles.pool=[vilager]", "villager"),
    ("tune.roles.players=40", "players"),
    ("tune.budgte=5", "budget"),
    ("tune.budget=5", "budget is too small"),
    ("tune.vary={rules.bulets: [1, 2]}", "bullets"),
    ("tune.vary={rules.guilt: [dawn, nevr, none]}", "nevr"),
    ("tune={top: 2000, roles: {players: [7, 8, 9]}}", "too many variants"),
    ("targets.mafia={min: 60%}", "contradict"),
    ("targets={roles.goon: {min: 70%}, roles.villager: {max: 30%}, spread: {max: 5%}}",
     "contradict"),
])
def test_what_cannot_work_is_refused_before_play(balanza, change, cause):
    balanza.write("a.yaml", PLAIN)
    assert cause in balanza("tune", "a.yaml", "--set", change, code=2).stderr
    assert not (balanza.folder / "results").exists()


@pytest.mark.parametrize("experiment,cause", [
    ("{game: mafia, tune: {roles: {}}}", "needs `targets`"),
    ("{game: mafia, targets: {town: [45%, 55%]}}", "give tune.roles or tune.vary"),
    ("{game: fresa, targets: {clear: {min: 50%}}, tune: {roles: {}}}", "no role list"),
])
def test_a_search_needs_targets_and_a_space(balanza, experiment, cause):
    assert cause in balanza("tune", balanza.write("a.yaml", experiment), code=2).stderr


def test_a_forced_search_keeps_nothing_of_an_earlier_one(balanza):
    balanza.write("a.yaml", PLAIN.replace("100k", "10k"))
    balanza("tune", "a.yaml", "--no-report")
    forced = balanza.json("tune", "a.yaml", "-n", 100, "--force", "--no-report")
    fresh = balanza.json("tune", "a.yaml", "-n", 100, "-o", "b.h5", "--no-report")
    assert forced["variants"] == fresh["variants"] and forced["variants"][0]["games"] == 100
    balanza.write("results/a.best.yaml", "my edits")
    balanza("tune", "a.yaml", "-n", 100, "--force", "--no-report")
    assert "game: mafia" in (balanza.folder / "results/a.best.yaml").read_text()


def test_an_option_that_nobody_uses_does_not_fill_the_answers(balanza):
    balanza.write("a.yaml", PLAIN)
    summary = balanza.json("tune", "a.yaml", "--set", "tune.vary={rules.bullets: [1, 2, 3]}",
                           "--no-report")
    assert summary["search"]["exhaustive"]
    assert {v["setup"]["roles"]["goon"] for v in summary["variants"]} == {1, 2}


def test_a_search_too_poor_to_try_every_set_up_is_not_exhaustive(balanza):
    balanza.write("a.yaml", PLAIN.replace("villager, goon", "villager, doctor, goon"))
    summary = balanza.json("tune", "a.yaml", "--set", "tune.budget=400", "--no-report")
    assert not summary["search"]["exhaustive"] and summary["search"]["games"] <= 400


def test_the_closest_of_the_fair_set_ups_is_preferred(balanza):
    assert town_chance(9, 2) < 0.37 < town_chance(11, 2) < town_chance(17, 2) < 0.59
    balanza.write("a.yaml", LOTTERY + """
setup: {roles: {villager: 5, goon: 2}}
targets: {town: [37%, 59%]}
tune: {budget: 300k, top: 1, vary: {setup.roles.villager: {min: 5, max: 29, step: 2}}}
""")
    closest = balanza.json("tune", "a.yaml", "--set", "tune.prefer=closest")["variants"][0]
    assert closest["setup"]["roles"]["villager"] == 11 and closest["targets"]["town"] == "inside"


def test_the_targets_must_hold_at_each_skill(balanza):
    """An idle player clears no room, whatever its lives."""
    balanza.write("a.yaml", "{game: fresa, setup: {fresas: 2}, targets: {clear: {min: 50%}},"
                            " tune: {budget: 1500, top: 1, vary: {setup.lives: [3, 9]}}}")
    balanza("tune", "a.yaml", "--strict", "--set", "tune.skills=[standard, expert]")
    failed = balanza.json("tune", "a.yaml", "--strict", "--set", "tune.skills=[standard, idle]",
                          "--force", code=1)
    assert [finalist["skill"] for finalist in failed["search"]["finalists"]] == ["standard", "idle"]
    assert [v["targets"]["clear"] for v in failed["variants"]] == ["inside", "outside"]


def test_a_group_target_is_the_sum_of_its_outcomes(balanza):
    balanza.write("a.yaml", LOTTERY + """
setup: {roles: {villager: 7, goon: 1, neutral_killing: 1}}
targets: {neutral_killing: [8%, 16%]}
tune: {budget: 20k, top: 1, vary: {setup.roles.villager: [4, 20]}}
""")
    best = balanza.json("tune", "a.yaml")["variants"][0]
    killers = sum(figures["rate"] for name, figures in best["outcomes"].items()
                  if name not in ("town", "mafia", "draw"))
    low, high = best["target_intervals"]["neutral_killing"]
    assert low < killers < high and high - low < 0.05


def test_a_finished_search_takes_more_budget_but_not_less(balanza):
    balanza.write("a.yaml", PLAIN)
    balanza("tune", "a.yaml", "--set", "tune.budget=4k")
    more = balanza.json("tune", "a.yaml", "--set", "tune.budget=8k")
    assert more["search"]["budget"] == 8000 and more["search"]["games"] > 4000
    assert "left alone" in balanza("tune", "a.yaml", "--set", "tune.budget=4k", code=2).stderr
