"""`check --engine`, `audit --engine`, and whether exported cases can catch an engine out."""

import copy
import json
import shlex
import sys

import pytest
import yaml

# balanza itself, with one option changed behind the case's back, and only some keys returned.
ADAPTER = """
import json, subprocess, sys
rules, keys = json.loads(sys.argv[2]), sys.argv[3:]
engine = subprocess.Popen([sys.argv[1], "resolve", "-"], stdin=-1, stdout=-1, text=True)
for line in sys.stdin:
    case = json.loads(line)
    print(json.dumps({**case, "rules": {**case.get("rules", {}), **rules}}), file=engine.stdin,
          flush=True)
    result = json.loads(engine.stdout.readline())
    print(json.dumps({key: result[key] for key in keys or result}), flush=True)
"""
HEAL = """game: mafia
players: {ana: doctor, bea: villager, cid: goon, dan: villager, eva: villager}
steps:
  - {night: {ana: bea, cid: bea}, expect: {dead: []}}
  - {night: {ana: dan, cid: bea}}
expect: {dead: [bea], outcome: null}
"""


def engine(balanza, rules, *keys):
    script = balanza.write("adapter.py", ADAPTER)
    return shlex.join([sys.executable, script, balanza.program, json.dumps(rules), *keys])


def audit(balanza, experiment, command, *flags, code=0):
    return balanza.json("audit", balanza.write("e.yaml", experiment), "--engine", command, *flags,
                        code=code)


@pytest.mark.parametrize("game", ["mafia", "machiavelli", "fresa"])
def test_balanza_agrees_with_itself(balanza, game):
    found = audit(balanza, f"game: {game}", f"{shlex.quote(balanza.program)} resolve -",
                  "--chaos", "--positions", 400)
    assert found["disagreements"] == []
    assert found["positions"] == {"sent": 400, "compared": 400, "by_chance": 0}


@pytest.mark.plain_build
@pytest.mark.parametrize("roles, rules, rule, most_players", [
    ("{sheriff: 3, villager: 3, godfather: 1}", {"godfather_suspicious": True}, "M-SHERIFF", 4),
    ("{vigilante: 3, villager: 4, goon: 1}", {"guilt": "none"}, "M-VIGILANTE", 6),
    ("{doctor: 2, villager: 4, goon: 1}", {"doctor_repeat": True}, "M-DOCTOR", 4),
    ("{jailor: 1, villager: 4, godfather: 1, goon: 1}", {"reveal": "side"}, "M-DEATH", 4),
])
def test_one_changed_option_comes_back_once_and_small(balanza, roles, rules, rule, most_players):
    command = engine(balanza, rules)
    found = audit(balanza, f"{{game: mafia, bots: random, setup: {{roles: {roles}}}}}", command,
                  "-n", 40, "--export", "out.jsonl", code=1)
    (kind,) = found["disagreements"]
    assert len(kind["case"]["players"]) <= most_players and 1 < kind["games"] <= 40
    assert any(id.startswith(rule) for id in kind["rules"])
    assert all(kind["ours"][key] != kind["theirs"][key] for key in kind["keys"])
    assert balanza.json("resolve", "-", input=json.dumps(kind["case"])) == kind["ours"]
    balanza("check", "out.jsonl")
    failed = balanza("check", "out.jsonl", "--engine", command, code=1).stdout
    assert "disagreement-1" in failed


@pytest.mark.plain_build
@pytest.mark.parametrize("experiment, rules, rule, positions", [
    ("{game: fresa}", {"freeze": 150}, "F-ICE-1", 500),
    ("{game: machiavelli, setup: {scenario: tutorial_3}}", {"upkeep": {"army": 2}}, "K-", 3),
    ("{game: mafia, bots: random, setup: {roles: {retributionist: 1, villager: 4, janitor: 1, "
     "godfather: 1}}}", {"revive_cleaned": True}, "M-RETRIBUTIONIST", 3000),
])
def test_a_difference_is_found_without_the_engines_rule_ids(balanza, experiment, rules, rule,
                                                            positions):
    kinds = audit(balanza, experiment, engine(balanza, rules), "--positions", positions,
                  "--without", "fired", code=1)["disagreements"]
    assert any(id.startswith(rule) for id in kinds[0]["rules"])


def test_only_the_keys_returned_and_not_left_out_are_compared(balanza):
    experiment = "{game: mafia, bots: random, setup: {roles: {sheriff: 3, goon: 1, godfather: 1}}}"
    changed = {"godfather_suspicious": True}
    audit(balanza, experiment, engine(balanza, changed, "dead", "outcome"), "-n", 30)
    audit(balanza, experiment, engine(balanza, changed), "-n", 30, "--without", "learned,fired")
    audit(balanza, experiment, engine(balanza, changed), "-n", 30, "--without", "Padrino")


def test_check_asks_for_each_step_that_expects_something(balanza):
    balanza.write("heal.yaml", HEAL)
    balanza("check", "heal.yaml", "--engine", engine(balanza, {}, "dead"))
    stubborn = """while read -r case; do echo '{"dead": ["BEA"], "uptime": 4}'; done"""
    (case,) = balanza.json("check", "heal.yaml", "--engine", stubborn, code=1)["cases"]
    assert case["mismatches"] == [{"step": 1, "path": "dead", "expected": [], "actual": ["bea"]}]
    silent = "while read -r case; do echo {}; done"
    assert "cannot fail" in balanza("check", "heal.yaml", "--engine", silent).stderr
    assert "nothing was compared" in balanza(
        "audit", balanza.write("e.yaml", "game: mafia"), "-n", 2, "--engine", silent, code=3).stderr


@pytest.mark.parametrize("command, cause", [
    ("echo no such table >&2; exit 7", "exit code 7"),
    ("no-such-program", "not found"),
    ("kill -SEGV $$", "signal 11"),
    ("sleep 100", "hangs"),
    ("yes {}", "floods"),
    ("cat /dev/zero", "floods"),
    ("yes >&2", "hangs"),
    ("read -r case; echo Listening on 8080; sleep 100", "no JSON object"),
])
@pytest.mark.parametrize("arguments", [["check", "heal.yaml", "heal.yaml"], ["audit", "e.yaml"]])
def test_an_engine_that_misbehaves_is_stopped_and_reported(balanza, arguments, command, cause):
    balanza.write("heal.yaml", HEAL)
    balanza.write("e.yaml", "game: mafia")
    timeout = 0.3 if cause == "hangs" else 30
    done = balanza(*arguments, "--engine", command, "--timeout", timeout, code=3)
    assert cause in done.stderr and done.stderr.count("it was given this case") == 1
    assert "players" in json.loads(done.stderr.splitlines()[-1])


@pytest.mark.plain_build
def test_the_node_adapter_agrees_on_the_roles_that_it_knows(balanza):
    found = audit(balanza, "{game: mafia, setup: {roles: {villager: 4, doctor: 2, goon: 1}}}",
                  shlex.join(["node", f"{balanza.root}/examples/node_adapter.mjs"]), "-n", 100)
    assert found["positions"]["compared"] > 100


def role_of(player):
    return player if isinstance(player, str) else player["role"]


@pytest.mark.plain_build
def test_exported_cases_are_open_and_fail_without_their_actor(balanza):
    balanza.write("e.yaml", "{game: mafia, setup: {roles: classic15}}")
    balanza("audit", "e.yaml", "-n", 300, "--export", "cases.jsonl")
    idle, ignoring = [], []
    for case in map(json.loads, (balanza.folder / "cases.jsonl").read_text().splitlines()):
        idle.append({**case, "steps": [{"night": {}}], "expect": {"outcome": None}})
        role = case["expect"].pop("fired")[0].split(".")[0].removeprefix("M-").lower()
        night = copy.copy(case["steps"][0].get("night") or {})
        if case["name"].startswith("M-DOCTOR:"):
            notices = case["expect"]["notices"].values()
            assert len(night) == 2 and any("healed" in each for each in notices)
        actors = [name for name in night if role_of(case["players"][name]) == role]
        if actors:
            case["expect"].pop("charges")
            case["steps"][0]["night"] = {name: night[name] for name in night if name not in actors}
            ignoring.append(case)

    def passing(cases):
        lines = "".join(json.dumps(case) + "\n" for case in cases)
        return balanza.json("check", "-", input=lines, code=None)["passed"] / len(cases)

    assert len(ignoring) > 20 and passing(ignoring) <= 0.1 and passing(idle) >= 0.9


def test_an_export_keeps_to_the_users_roles_and_keys(balanza):
    balanza.write("e.yaml", "{game: mafia, setup: {roles: {doctor: 2, lookout: 2, goon: 2, "
                            "villager: 2, escort: 1}}}")
    balanza("audit", "e.yaml", "-n", 20, "--export", "cases", "--filler", "Vigía",
            "--without", "villager", "--without", "escort, notices")
    cases = [yaml.safe_load(path.read_text()) for path in (balanza.folder / "cases").iterdir()]
    roles = {role_of(player) for case in cases for player in case["players"].values()}
    assert roles == {"doctor", "lookout", "goon"}
    assert not any("notices" in case["expect"] for case in cases)
    assert "lookout" in balanza("audit", "e.yaml", "--filler", "lokout", code=2).stderr
