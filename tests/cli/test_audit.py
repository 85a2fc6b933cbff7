"""`audit`, with and without chaos, and its export."""

import shlex

import pytest
import yaml

SMALL = """
game: mafia
games: 300
setup: {roles: {sheriff: 1, doctor: 1, villager: 3, mafioso: 1, goon: 1}}
targets: {town: [10%, 90%]}
variants: {bigger: {setup: {roles: {veteran: 1, villager: 6, mafioso: 1}}}}
"""


def test_an_audit_gives_the_summary_of_a_run(balanza):
    balanza.write("small.yaml", SMALL)
    run = balanza.json("run", "small.yaml", "--no-report")
    audit = balanza.json("audit", "small.yaml", "-j3")
    assert audit["violations"] == []
    assert {key: audit[key] for key in run} == run


def test_coverage_tells_fired_from_never_fired(balanza):
    out = balanza("audit", balanza.write("small.yaml", SMALL)).stdout
    fired, never = out.split("Rules that never fired")
    assert "M-DOCTOR " in fired and "M-WITCH " in never and "M-WITCH" not in fired
    assert "--variant 1" in next(line for line in fired.splitlines() if "M-VETERAN " in line)
    assert "under 1% of games (3 in 300" in " ".join(never.split())
    assert "No violations" in out
    assert "Sin infracciones" in balanza("audit", "small.yaml", "--lang", "es").stdout


@pytest.mark.parametrize("game", ["mafia", "machiavelli", "fresa"])
def test_chaos_is_the_same_on_any_threads_and_can_be_replayed(balanza, game):
    balanza.write("my game.yaml", f"game: {game}")
    arguments = ("audit", "my game.yaml", "--chaos", "-n", 100, "--seed", 7)
    audit = balanza.json(*arguments, "-j1")
    assert audit == balanza.json(*arguments, "-j3")
    base = audit["variants"][0]
    assert audit["chaos"] == {"setups": 7} and base["roles"] == {}
    assert sum(outcome["count"] for outcome in base["outcomes"].values()) == 100
    assert all(outcome["low"] is None for outcome in base["outcomes"].values())

    rule, seen = max(base["fired"].items(), key=lambda item: item[1]["first_game"] or 0)
    line = next(line for line in balanza(*arguments).stdout.splitlines() if "--game N" in line)
    command = shlex.split(line)[1:-1]
    assert rule in balanza.json(*command, seen["first_game"])["fired"]
    assert rule not in balanza.json(*command, seen["first_game"] - 1)["fired"]


def test_set_holds_in_every_chaos_draw(balanza):
    balanza.write("any.yaml", "game: mafia")
    draws = [
        balanza.json("replay", "any.yaml", "--chaos", "--set", "rules.bullets=2", "--game", number)
        ["drawn"] for number in range(0, 96, 16)
    ]
    assert all(drawn["rules"]["bullets"] == 2 for drawn in draws)
    assert len({str(drawn["setup"]) for drawn in draws}) > 3


def test_exported_cases_are_small_and_pass(balanza):
    audit = balanza.json("audit", balanza.write("small.yaml", SMALL), "-n", 20, "--export", "out")
    written, left_out = audit["export"]["written"], audit["export"]["left_out"]
    fired = {
        rule for variant in audit["variants"] for kind in ("fired", "smells")
        for rule, seen in variant[kind].items() if seen["games"]
    }
    assert fired == {*written, *left_out}
    assert balanza("check", "out").stdout == f"{len(written)} passed, 0 failed\n"
    sheriff = yaml.safe_load((balanza.folder / written["M-SHERIFF"]).read_text())
    assert len(sheriff["players"]) == 3, "a Sheriff, and enough others for the game to be open"
    assert sheriff["expect"]["fired"] == ["M-SHERIFF"] and sheriff["expect"]["learned"]


def test_an_export_replaces_only_its_own_files(balanza):
    arguments = ("audit", balanza.write("small.yaml", SMALL), "-n", 2, "--export", "out")
    balanza(*arguments)
    balanza(*arguments)
    balanza.write("out/M-SHERIFF.yaml", "# mine")
    done = balanza(*arguments, code=2)
    assert "M-SHERIFF.yaml" in done.stderr and "No violations" in done.stdout
    assert (balanza.folder / "out/M-SHERIFF.yaml").read_text() == "# mine"


def test_an_audit_counts_the_steps_that_it_checked(balanza):
    balanza.write("drill.yaml", "{game: fresa, setup: {player: none}, rules: {time_limit: 100}}")
    set_up_and_ticks = 1 + 100
    assert balanza.json("audit", "drill.yaml", "-n", 7)["steps"] == 7 * set_up_and_ticks
