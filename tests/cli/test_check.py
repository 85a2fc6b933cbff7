"""`check` and `resolve`."""

import json
import subprocess

import pytest

PLAYERS = dict(ana="sheriff", bea="doctor", cid="villager", dan="mafioso", eva="villager")


def case(expect, **keys):
    """The Mafioso kills cid and the Sheriff finds him out; the Doctor is elsewhere."""
    night = {"ana": "dan", "bea": "eva", "dan": "cid"}
    whole = {"game": "mafia", "players": PLAYERS, "steps": [{"night": night}], "expect": expect}
    return json.dumps({**whole, **keys}, ensure_ascii=False)


def check(balanza, expect, code, *flags, **keys):
    return balanza("check", balanza.write("case.json", case(expect, **keys)), *flags, code=code)


@pytest.mark.parametrize("expect", [
    {"dead": ["cid"], "learned": {"ana": "suspicious"}, "outcome": None, "refused": []},
    {"dead": "CID"},
    {"dead": ["cid", "cid"]},
    {"Roles": {"Dan": "Mafioso", "cid": "Aldeano"}},
    {"fired": ["m-sheriff"]},
])
def test_true_expectations_pass(balanza, expect):
    assert check(balanza, expect, 0).stdout == "1 passed, 0 failed\n"


@pytest.mark.parametrize("expect", [
    {"dead": []},
    {"dead": ["cid", "eva"]},
    {"dead": None},
    {"outcome": "town"},
    {"roles": {"dan": "goon"}},
    {"shown": {"ana": "sheriff"}},
    {"learned": {"ana": None}},
    {"fired": ["M-SHERIFF", "M-VETERAN"]},
])
def test_false_expectations_fail(balanza, expect):
    assert check(balanza, expect, 1).stdout.endswith("0 passed, 1 failed\n")


@pytest.mark.parametrize("expect, nearest", [
    ({"daed": ["cid"]}, "dead"),
    ({"dead": ["cdi"]}, "cid"),
    ({"roles": {"dann": "mafioso"}}, "dan"),
    ({"roles": {"dan": "mafiosso"}}, "mafioso"),
    ({"learned": {"anna": None}}, "ana"),
    ({"outcome": "twon"}, "town"),
    ({"fired": ["M-SHERIF"]}, "M-SHERIFF"),
    (["dead"], "map"),
])
def test_an_unknown_name_is_an_error(balanza, expect, nearest):
    done = check(balanza, expect, 2)
    assert done.stderr.startswith("case.json:1:") and nearest in done.stderr
    assert done.stdout == "0 passed, 1 failed\n"


def test_a_failure_shows_both_sides_and_the_story(balanza):
    out = check(balanza, {"dead": ["eva"]}, 1, name="Wrong \x1b[2J victim").stdout
    assert "case.json:1: Wrong" in out and "\x1b" not in out
    assert "dead: expected [eva], actual [cid]" in out
    assert "[M-SHERIFF]" in out


def test_a_step_is_held_against_the_state_at_that_step(balanza):
    steps = [{"night": {"dan": "cid"}, "expect": {"dead": ["cid", "dan"]}}, {"lynch": "dan"}]
    report = json.loads(check(balanza, {"dead": ["dan", "cid"]}, 1, "--json", steps=steps).stdout)
    assert (report["passed"], report["failed"]) == (0, 1)
    assert report["cases"][0]["mismatches"] == [
        {"step": 1, "path": "dead", "expected": ["cid", "dan"], "actual": ["cid"]}
    ]


def test_a_case_that_expects_nothing_warns(balanza):
    assert "expects nothing" in check(balanza, None, 0).stderr


def test_folders_hold_every_form_of_file(balanza):
    good = case({"dead": ["cid"]})
    balanza.write("all/list.json", f"[{good}, {good}]")
    balanza.write("all/deep/documents.yml", f"{good}\n---\n{good}\n")
    balanza.write("all/deep/lines.jsonl", f"{good}\n\n{good}\n")
    balanza.write("all/map.yaml", "provinces: {}")
    balanza.write("all/notes.txt", "[")
    balanza.write("all/.hidden.yaml", "[")
    assert balanza("check", "all").stdout == "6 passed, 0 failed\n"
    assert "needs `game`" in balanza("check", "all/map.yaml", code=2).stderr


def test_finding_no_cases_is_an_error(balanza):
    balanza.write("none/notes.txt", "")
    assert "holds no cases" in balanza("check", "none", code=2).stderr
    assert "missing.yaml" in balanza("check", "missing.yaml", code=2).stderr


def test_resolve_goes_on_past_a_bad_case(balanza):
    lines = [case(None), "{not json", case(None, steps=[{"lynch": "zoe"}]), case({"dead": []})]
    out = balanza("resolve", "-", input="\n".join(lines), code=2).stdout
    first, broken, unknown, last = map(json.loads, out.splitlines())
    assert first == last and first["dead"] == ["cid"] and "M-SHERIFF" in first["fired"]
    assert list(broken) == ["error"] and "zoe" in unknown["error"]
    check(balanza, first, 0)


def test_resolve_answers_each_line_before_the_next(balanza):
    with subprocess.Popen(
        ["timeout", "60", balanza.program, "resolve", "-"],
        stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
    ) as referee:
        for _ in range(2):
            print(case(None), file=referee.stdin, flush=True)
            assert json.loads(referee.stdout.readline())["dead"] == ["cid"]
    assert referee.returncode == 0


def test_resolve_refuses_a_file_with_no_cases_but_not_an_idle_pipe(balanza):
    assert "holds no cases" in balanza("resolve", balanza.write("none.yaml", ""), code=2).stderr
    assert balanza("resolve", "-", input="").stdout == ""
