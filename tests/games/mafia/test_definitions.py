"""Roles of one's own, and the controls of the draw, through the command line."""

import json
import re

import pytest

from games.mafia.small_runs import run, variants


def shares(balanza, rules=None, **setup):
    variant = variants(balanza, games=4000, bots="lottery", setup=setup, rules=rules or {})[0]
    return {name: role["seats"] / 4000 for name, role in variant["roles"].items()}


def test_weights_bans_and_pools_steer_the_draw(balanza):
    roles = {"town_investigative": 1, "villager": 4, "goon": 1}
    drawn = shares(balanza, roles=roles, pool=["phase1", "tracker"], ban=["investigator"],
                   weights={"sheriff": 3})
    assert drawn["sheriff"] == pytest.approx(0.75, abs=0.03)
    assert drawn["tracker"] == pytest.approx(0.25, abs=0.03)
    define = {"nurse": {"like": "doctor"}}
    drawn = shares(balanza, roles={"tp": 1, "villager": 4, "goon": 1}, define=define)
    assert drawn["nurse"] == pytest.approx(0.2, abs=0.03)


def test_one_of_the_lists_is_drawn_and_all_may_be_unique(balanza):
    lists = [{"sheriff": 1, "villager": 3, "goon": 1}, {"doctor": 2, "villager": 2, "goon": 1}]
    drawn = shares(balanza, lists=lists)
    assert drawn["sheriff"] == pytest.approx(0.5, abs=0.03)
    assert drawn["doctor"] == pytest.approx(2 * (1 - drawn["sheriff"]))
    drawn = shares(balanza, {"unique": "all"}, roles={"ti": 5, "goon": 2})
    assert drawn["spy"] == 1


OPEN_SETUP = {"roles": {"villager": 5, "sheriff": 1, "doctor": 1, "goon": 2}}


def test_a_head_start_helps_town(balanza):
    base, ahead = (v["outcomes"]["town"]["rate"] for v in variants(
        balanza, games=3000, setup=OPEN_SETUP, rules={"preset": "forum"},
        variants={"head start": {"rules": {"head_start": True}}}))
    assert ahead > base + 0.02


@pytest.mark.parametrize("role_list", ["public", "hidden"])
def test_only_a_hidden_list_lets_liars_claim_a_role_that_it_lacks(balanza, role_list):
    run(balanza, setup=OPEN_SETUP, rules={"preset": "forum", "role_list": role_list})
    told = "".join(balanza("replay", "x.yaml", "--game", game).stdout for game in range(30))
    claimed = set(re.findall(r"says: I am the (\w+)", told))
    assert (claimed <= {"Villager", "Sheriff", "Doctor"}) == (role_list == "public")


@pytest.mark.parametrize("define, cause", [
    ({"x": {"side": "town", "abilities": {"a": {"does": "revive"}}}}, "not on the living"),
    ({"x": {"like": "y"}, "y": {"like": "x"}}, "loop"),
    ({"x": {"side": "none"}}, "can never win"),
    ({"x": {"side": "none", "wins": {"kills": 1}}}, "can never win"),
    ({"x": {"defence": 1}}, "needs a 'side'"),
    ({"x": {"side": "town", "abilities": {"a": {"does": "hael"}}}}, "did you mean 'heal'"),
    ({"x": {"side": "alone", "abilities": {"a": {"does": "team_kill"}}}}, "needs a team"),
    ({"x": {"side": "town", "abilities": {"a": {"does": "block", "when": "dies"}}}},
     "cannot happen"),
    ({"x": {"like": "jester", "abilities": {"haunt": {"target": "self"}}}}, "dead by then"),
    ({"town": {"side": "town"}}, "cannot be called"),
])
def test_a_definition_that_cannot_work_is_refused_at_its_line(balanza, define, cause):
    done = run(balanza, setup={"define": define})
    assert done.returncode == 2 and cause in done.stderr
    assert done.stderr.split("x.yaml:")[1][0].isdigit()


def test_more_than_63_roles_are_refused_by_name(balanza):
    define = {f"r{i}": {"like": "doctor"} for i in range(26)}
    done = run(balanza, setup={"roles": {"any": 12}, "define": define})
    assert done.returncode == 2 and "limit is 63 roles" in done.stderr and "r25" in done.stderr
    del define["r25"], define["r24"]
    played = variants(balanza, games=300, setup={"roles": {"any": 12}, "define": define})
    assert "r23" in played[0]["roles"]


@pytest.mark.parametrize("setup, warning", [
    ({"roles": {"x": 1, "villager": 3, "goon": 1}, "slots": {"x": ["sheriff", "cop"]}}, "weights"),
    ({"roles": {"werewolf": 2, "villager": 6}}, "'wolf'"),
    ({"roles": {"x": 1, "villager": 3, "goon": 1},
      "define": {"x": {"like": "framer", "side": "town"}}}, "cannot play"),
])
def test_a_likely_mistake_is_pointed_out(balanza, setup, warning):
    assert warning in run(balanza, setup=setup).stderr


def report(balanza, **experiment):
    assert run(balanza, games=2000, **experiment).returncode == 0
    return " ".join(balanza("report", "x.h5").stdout.split())


def test_a_report_warns_when_the_bots_fail(balanza):
    plain = {"villager": 6, "goon": 2}
    assert "worse than a blind" in report(balanza, setup={"roles": plain}, bots={"town": "random"})
    framer = {"roles": {**plain, "x": 1}, "define": {"x": {"like": "framer", "side": "town"}}}
    text = report(balanza, setup=framer)
    assert "cannot play" in text and "never made M-X happen" in text
    text = report(balanza, setup={"roles": plain})
    assert "worse than a blind" not in text and "cannot play" not in text
    late = {"look": {"does": "check"}, "shoot": {"does": "attack", "nights": [40]}}
    text = report(balanza, setup={"roles": {**plain, "x": 1},
                                  "define": {"x": {"side": "town", "abilities": late}}})
    assert "never made M-X.shoot happen" in text and "never made M-X.look" not in text


NURSE = {"nurse": {"like": "doctor"}}
WITH_NURSE = {"nurse": 1, "villager": 4, "goon": 1}


def digests(balanza, **experiment):
    return [variant["digest"] for variant in variants(balanza, games=200, **experiment)]


def test_a_sweep_changes_a_role_that_is_defined_in_a_file(balanza):
    balanza.write("roles.yaml", json.dumps(NURSE))
    sweep = {"setup.define.nurse.lives": [2, 3]}
    in_file = digests(balanza, setup={"define": "roles.yaml", "roles": WITH_NURSE}, sweep=sweep)
    assert in_file == digests(balanza, setup={"define": NURSE, "roles": WITH_NURSE}, sweep=sweep)
    assert in_file[0] != in_file[1]


@pytest.mark.parametrize("roles", ["Nurse, 4 Villagers, Goon", ["nurse", "4 VT", {"goon": 1}]])
def test_a_sweep_counts_the_roles_of_a_pasted_list(balanza, roles):
    swept = digests(balanza, setup={"define": NURSE, "roles": roles},
                    sweep={"setup.roles.villager": [6]})
    larger = {**WITH_NURSE, "villager": 6}
    assert swept[1:] == digests(balanza, setup={"define": NURSE, "roles": larger})


def test_a_variant_may_put_lists_in_place_of_roles_and_back(balanza):
    roles, lists = {"roles": "Cop, 4 VT, Goon"}, {"lists": ["Cop, 4 VT, Goon", "Doc, 4 VT, Goon"]}
    there = digests(balanza, setup=roles, variants={"other": {"setup": lists}})
    assert there[::-1] == digests(balanza, setup=lists, variants={"other": {"setup": roles}})


def test_a_name_of_ones_own_beats_an_alias_in_a_patch(balanza):
    setup = {"define": {"cop": {"side": "town"}}, "roles": {"cop": 1, "villager": 4, "goon": 1}}
    swept = variants(balanza, setup=setup, sweep={"setup.roles.sheriff": [2]})[1]["roles"]
    assert (swept["cop"]["seats"], swept["sheriff"]["seats"]) == (10, 20)


def test_rules_unique_says_how_a_later_role_is_made_unique(balanza):
    message = run(balanza, rules={"unique": ["tracker"]}).stderr
    assert "setup.define" in message and "trapper" not in message


def test_a_defined_role_has_ids_a_line_and_a_place_in_the_enums(balanza):
    define = {"godfather": {"defence": 1},
              "spotter": {"side": "town", "abilities": {"look": {"does": "check", "uses": 2}}}}
    roles = {"spotter": 1, "villager": 4, "godfather": 1}
    assert run(balanza, log="seats", setup={"define": define, "roles": roles}).returncode == 0
    told = " ".join(balanza("audit", "x.yaml").stdout.split())
    assert "M-SPOTTER.look" in told and "Spotter (Town). May check a player, 2 times." in told
    assert "Godfather (Mafia). May kill a player. Defence 1." in told
    assert len(balanza.json("find", "x.h5", "--where", "role=spotter")) == 10
