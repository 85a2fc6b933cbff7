"""Roles of one's own, and lists as people paste them, through the command line."""

import json
import os
import subprocess
from pathlib import Path

import pytest

PROGRAM = Path(os.environ.get("BALANZA", "build/balanza")).resolve()


def call(*arguments):
    return subprocess.run([PROGRAM, *arguments], capture_output=True, encoding="utf-8")


def run(folder, games=10, **experiment):
    path = folder / "x.yaml"
    whole = {"game": "mafia", "games": games, "log": "totals", **experiment}
    path.write_text(json.dumps(whole, indent=1), "utf-8")
    return call("run", path, "--json", "--no-report", "--force", "-j1", "-o", folder / "x.h5")


def variants(folder, **experiment):
    done = run(folder, **experiment)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)["variants"]


def test_each_built_in_role_plays_the_same_under_another_name(tmp_path):
    """A copy stands elsewhere in the deal, so its games differ, and only the rates can agree."""
    definitions = json.loads(call("describe", "mafia", "--json").stdout)["definitions"]
    assert len(definitions) == 69
    games, rest = 1200, {"villager": 4, "doctor": 1, "goon": 2}
    lists = {}
    for name, definition in definitions.items():
        lists[name] = {"setup": {"roles": {**rest, name: rest.get(name, 0) + 1}}}
        lists[f"{name} copy"] = {
            "setup": {"roles": {**rest, "copy": 1}, "define": {"copy": definition}}
        }
    played = {v["name"]: v for v in variants(tmp_path, games=games, variants=lists)}
    for name in definitions:
        own, copy = played[name], played[f"{name} copy"]
        gaps = [
            own["outcomes"]["town"]["rate"] - copy["outcomes"]["town"]["rate"],
            own["roles"][name]["rate"] - copy["roles"]["copy"]["rate"],
        ]
        assert max(map(abs, gaps)) < 4 * (0.5 / games) ** 0.5, name


@pytest.mark.parametrize("pasted", [
    "Sheriff, 2x Town Investigative, Doctor, 3 villagers, 2 Mafia Goons, Mafia Roleblocker",
    "1. Cop\n2. Town (Investigative) x2\n3) Town Doctor\n4. 3 VT\n5. Goon ×2\n6. Consort\n",
    "- Cop\n* TI\n• TI\n- Doc\n- Vanilla Townie: 3\n- goon: 2\n- Consort",
    ["sheriff", "2 TI", {"doctor": 1}, "Villagers (3)", "2x goon", "consort"],
    "list.txt",
])
def test_a_pasted_list_is_the_obvious_one(tmp_path, pasted):
    text = "# mine\r\nCop\r\n2 TI\r\nDoctor\r\n\r\n3 Villagers\r\n2 Goons\r\nConsort\r\n"
    (tmp_path / "list.txt").write_text(text, "utf-8-sig")
    clean = {"sheriff": 1, "town_investigative": 2, "doctor": 1, "villager": 3, "goon": 2,
             "consort": 1}
    assert (variants(tmp_path, setup={"roles": pasted})[0]["digest"]
            == variants(tmp_path, setup={"roles": clean})[0]["digest"])


def shares(tmp_path, rules=None, **setup):
    variant = variants(tmp_path, games=4000, bots="lottery", setup=setup, rules=rules or {})[0]
    return {name: role["seats"] / 4000 for name, role in variant["roles"].items()}


def test_weights_bans_and_pools_steer_the_draw(tmp_path):
    roles = {"town_investigative": 1, "villager": 4, "goon": 1}
    drawn = shares(tmp_path, roles=roles, pool=["phase1", "tracker"], ban=["investigator"],
                   weights={"sheriff": 3})
    assert drawn["sheriff"] == pytest.approx(0.75, abs=0.03)
    assert drawn["tracker"] == pytest.approx(0.25, abs=0.03)
    define = {"nurse": {"like": "doctor"}}
    drawn = shares(tmp_path, roles={"tp": 1, "villager": 4, "goon": 1}, define=define)
    assert drawn["nurse"] == pytest.approx(0.2, abs=0.03)


def test_one_of_the_lists_is_drawn_and_all_may_be_unique(tmp_path):
    lists = [{"sheriff": 1, "villager": 3, "goon": 1}, {"doctor": 2, "villager": 2, "goon": 1}]
    drawn = shares(tmp_path, lists=lists)
    assert drawn["sheriff"] == pytest.approx(0.5, abs=0.03)
    assert drawn["doctor"] == pytest.approx(2 * (1 - drawn["sheriff"]))
    drawn = shares(tmp_path, {"unique": "all"}, roles={"ti": 5, "goon": 2})
    assert drawn["spy"] == 1


def test_what_players_know_moves_the_result(tmp_path):
    changes = {"head start": {"rules": {"head_start": True}},
               "hidden": {"rules": {"role_list": "hidden"}}}
    setup = {"roles": {"villager": 5, "sheriff": 1, "doctor": 1, "goon": 2}}
    base, ahead, hidden = (v["outcomes"]["town"]["rate"] for v in variants(
        tmp_path, games=3000, setup=setup, rules={"preset": "forum"}, variants=changes))
    assert ahead > base + 0.02 and hidden < base - 0.02


@pytest.mark.parametrize("define, cause", [
    ({"x": {"side": "town", "abilities": {"a": {"does": "revive"}}}}, "not on the living"),
    ({"x": {"like": "y"}, "y": {"like": "x"}}, "loop"),
    ({"x": {"side": "none"}}, "can never win"),
    ({"x": {"side": "none", "wins": {"kills": 1}}}, "can never win"),
    ({"x": {"defence": 1}}, "needs a 'side'"),
    ({"x": {"side": "town", "abilities": {"a": {"does": "hael"}}}}, "did you mean 'heal'"),
    ({"x": {"side": "alone", "abilities": {"a": {"does": "team_kill"}}}}, "needs a team"),
    ({"x": {"side": "town", "abilities": {"a": {"does": "block", "when": "dies"}}}}, "cannot happen"),
    ({"town": {"side": "town"}}, "cannot be called"),
])
def test_a_definition_that_cannot_work_is_refused_at_its_line(tmp_path, define, cause):
    done = run(tmp_path, setup={"define": define})
    assert done.returncode == 2 and cause in done.stderr
    assert done.stderr.split("x.yaml:")[1][0].isdigit()


def test_more_than_63_roles_are_refused_by_name(tmp_path):
    define = {f"r{i}": {"like": "doctor"} for i in range(26)}
    done = run(tmp_path, setup={"roles": {"any": 12}, "define": define})
    assert done.returncode == 2 and "limit is 63 roles" in done.stderr and "r25" in done.stderr
    del define["r25"], define["r24"]
    assert "r23" in variants(tmp_path, games=300, setup={"roles": {"any": 12}, "define": define})[0]["roles"]


@pytest.mark.parametrize("setup, warning", [
    ({"roles": {"x": 1, "villager": 3, "goon": 1}, "slots": {"x": ["sheriff", "cop"]}}, "weights"),
    ({"roles": {"werewolf": 2, "villager": 6}}, "'wolf'"),
    ({"roles": {"x": 1, "villager": 3, "goon": 1},
      "define": {"x": {"like": "framer", "side": "town"}}}, "cannot play"),
])
def test_a_likely_mistake_is_pointed_out(tmp_path, setup, warning):
    assert warning in run(tmp_path, setup=setup).stderr


def test_a_hint_is_given_only_when_it_is_near(tmp_path):
    assert "did you mean 'sheriff'" in run(tmp_path, setup={"roles": ["sherif", "goon"]}).stderr
    assert run(tmp_path, setup={"roles": ["baker", "goon"]}).stderr.endswith("'baker'\n")


def report(tmp_path, **experiment):
    assert run(tmp_path, games=2000, **experiment).returncode == 0
    return " ".join(call("report", tmp_path / "x.h5").stdout.split())


def test_a_report_warns_when_the_bots_fail(tmp_path):
    plain = {"villager": 6, "goon": 2}
    assert "worse than a blind" in report(tmp_path, setup={"roles": plain}, bots={"town": "random"})
    framer = {"roles": {**plain, "x": 1}, "define": {"x": {"like": "framer", "side": "town"}}}
    text = report(tmp_path, setup=framer)
    assert "cannot play" in text and "never made M-X happen" in text
    assert "The bots" not in report(tmp_path, setup={"roles": plain}).split("Outcomes")[0].replace("The bots are", "")
