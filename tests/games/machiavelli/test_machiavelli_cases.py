"""The cases as a whole: their coverage, their indifference to order, and bad ones."""

import json
import random
import re
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).resolve().parents[3]
CASES = [
    case
    for path in sorted((ROOT / "tests/cases/machiavelli").glob("*.yaml"))
    for case in yaml.safe_load(path.read_text(encoding="utf-8"))
]
ITALY = yaml.safe_load((ROOT / "src/games/machiavelli/data/italy.yaml").read_text("utf-8"))
UNITS = {
    "a": {"power": "florence", "type": "army", "at": "TOS"},
    "to": {"power": "florence", "type": "army", "at": "BOL"},
    "Guardia a pie": {"power": "venice", "type": "army", "at": "MOD"},
}


def resolve(balanza, cases, code=0):
    lines = "".join(json.dumps({"game": "machiavelli", **case}) + "\n" for case in cases)
    output = balanza("resolve", "-", input=lines, code=code).stdout
    return [json.loads(line) for line in output.splitlines()]


def shuffled(mapping, rng):
    return dict(rng.sample(list(mapping.items()), len(mapping)))


def test_every_rule_id_is_expected_by_a_case(balanza):
    ids = set(re.findall(r"K-[A-Z]+(?:-\d)?(?:\.\w+)?", balanza("describe", "machiavelli").stdout))
    expected = {rule for case in CASES for rule in case["expect"].get("fired", [])}
    expected |= {rule.split(".")[0] for rule in expected}
    assert len(ids) > 150
    assert {rule for rule in ids if not rule.startswith("K-INV")} <= expected


def shuffled_step(step, rng):
    """Orders for one unit, and one power's items, keep their order: the rules read it."""
    step = dict(step)
    for key, owner in (("orders", "unit"), ("spending", "power")):
        if any(isinstance(entry, str) for entry in step.get(key, [])):
            step[key] = rng.sample(step[key], len(step[key]))
            continue
        ranks = {entry[owner]: rng.random() for entry in step.get(key, [])}
        step[key] = sorted(step.get(key, []), key=lambda entry: ranks[entry[owner]])
    return step


@pytest.mark.parametrize("seed", range(3))
def test_shuffling_units_orders_powers_and_provinces_changes_nothing(balanza, seed):
    rng = random.Random(seed)
    board = {key: shuffled(ITALY[key], rng) for key in ("powers", "provinces")}
    balanza.write("map.json", json.dumps(board))
    lines = []
    on_italy = [case for case in CASES if "map" not in case]
    for case in on_italy:
        # Units are disbanded by id, and ids follow the order of `units`.
        disbands = any("K-UPK-1." in rule for rule in case["expect"].get("fired", []))
        units = case.get("units", {})
        lines.append(json.dumps({
            **case, "map": "map.json", "units": units if disbands else shuffled(units, rng),
            "steps": [shuffled_step(step, rng) for step in case["steps"]],
        }))
    output = balanza("check", balanza.write("cases.jsonl", "\n".join(lines))).stdout
    assert f"{len(on_italy)} passed, 0 failed" in output


@pytest.mark.parametrize("attack, support", [
    ("Advance to Modena", "Support a"),
    ("avanzar a MÓDENA", "Apoyar a a"),
    ("Avanzar Modena", "Apoyar a a a Módena"),
    ("  Advance   to\u00a0MOD ", "support Florence to mod"),
])
def test_orders_read_whatever_units_are_called(balanza, attack, support):
    orders = [{"unit": "a", "order": attack}, {"unit": "to", "order": support}]
    [result] = resolve(balanza, [{"units": UNITS, "steps": [{"orders": orders}]}])
    assert result["units"]["a"]["at"] == "MOD"
    assert result["units"]["Guardia a pie"] is None


def test_a_name_may_hold_a_preposition(balanza):
    orders = [{"unit": "a", "order": "Advance to MOD"},
              {"unit": "to", "order": "Apoyar a Guardia a pie"}]
    [result] = resolve(balanza, [{"units": UNITS, "steps": [{"orders": orders}]}])
    assert result["refused"] == [] and "K-ORD-3.foreign" in result["fired"]


def ordering(text):
    return {"steps": [{"orders": [{"unit": "a", "order": text}]}]}


def spending(**item):
    return {"steps": [{"spending": [{"power": "venice", **item}]}]}


@pytest.mark.parametrize("case, cause", [
    (ordering("Charge!"), "cannot read the order 'Charge!'"),
    (ordering("Hold the line"), "cannot read the order"),
    (ordering("Advance to Modna"), "unknown province 'Modna'"),
    (ordering("Advance to"), "names no province"),
    (ordering("Support nobody"), "unknown unit 'nobody'"),
    (ordering("Support to to Atlantis"), "Atlantis"),
    (ordering("Convert to cavalry"), "unknown type of unit 'cavalry'"),
    (spending(transfer=5), "needs 'to'"),
    (spending(transfer=5, to="milan", pay=6), "'pay' does not go with 'transfer'"),
    (spending(recruit="army", at="VEN", name="a"), "already on the board"),
    ({"steps": [{"famine": ["TOS"]}]}, "only in Spring"),
    ({"turn": 3, "steps": [{"plague": "TOS"}]}, "only in Summer"),
    ({"steps": [{"plague": "LS"}]}, "LS is a sea"),
    ({"steps": [{"idle": ["florence"], **ordering("Hold")["steps"][0]}]}, "florence is idle"),
    ({"rules": {"turn_limit": 2}, "steps": [{}, {}]}, "after the game has ended"),
    ({"units": {"x": {"power": "milan", "type": "fleet", "at": "MIL"}}}, "cannot stand in MIL"),
    ({"units": {**UNITS, "x": UNITS["a"]}}, "already holds an army or a fleet"),
    ({"homes": {"milan": ["PAR"], "venice": ["PAR"]}}, "two powers"),
    ({"sieges": {"BOL": 1}}, "needs a garrison"),
    ({"ducats": {"milan": -1}}, "ducats"),
    ({"steps": [{"orders": ["A Tos - Modna"]}]}, "unknown province 'Modna'"),
    ({"steps": [{"orders": ["A Atlantis H"]}]}, "unknown province 'Atlantis'"),
    ({"steps": [{"orders": ["A Tos dances"]}]}, "cannot read the order"),
    ({"steps": [{"orders": ["A Tos - Pis/NC"]}]}, "PIS has no named coasts"),
    (ordering("A BOL - FER"), "is for another unit"),
    ({"steps": [{"retreats": ["A Tos"]}]}, "cannot read the retreat"),
    ({"steps": [{"adjustments": ["A Sie B"]}]}, "need economy: centres"),
    ({"steps": [{"orders": [{"unitId": "a", "action": "dance"}]}]}, "unknown action"),
    ({"steps": [{"orders": [{"unitId": "a", "action": "move", "targetProvnce": "MOD"}]}]},
     "targetProvince"),
    ({"centres": {"milan": ["MOD"]}}, "MOD has no city"),
    ({"board": {"milan": ["PAR"]}}, "cannot read the unit"),
    ({"board": {"neutral": ["A PAR"]}}, "only a garrison can be neutral"),
    ({"map": "standard", "units": {}, "board": {"france": ["F SPA"]}}, "name one of its coasts"),
    ({"map": "standard", "units": {}, "board": {"france": ["F SPA/EC"]}}, "unknown coast"),
    ({"rules": {"economy": "centres"}, "board": {"milan": ["G MIL"]}}, "no garrisons"),
    ({"eliminated": ["florence"]}, "can have no units"),
])
def test_a_bad_case_is_refused_with_its_cause(balanza, case, cause):
    [result] = resolve(balanza, [{"units": UNITS, "steps": [{}], **case}], code=2)
    assert cause in result["error"]


def test_an_assassin_succeeds_once_in_six_for_each_six_ducats(balanza):
    for pay in (6, 12, 18):
        plot = {"ducats": {"venice": 18}, **spending(assassinate="milan", pay=pay)}
        results = resolve(balanza, [{**plot, "seed": seed} for seed in range(900)])
        kills = sum("K-KILL-2" in result["fired"] for result in results)
        assert abs(kills - 900 * pay / 36) < 60  # four standard deviations


def armies(**powers):
    """Armies named for their provinces."""
    return {at: {"power": power, "type": "army", "at": at} for at, power in powers.items()}


def test_a_unit_beaten_head_to_head_is_nobody_to_be_stronger_than(balanza):
    orders = {"TOS": "Advance to MOD", "MOD": "Advance to TOS", "BOL": "Support MOD",
              "PAR": "Advance to MOD"}
    [result] = resolve(balanza, [{
        "units": armies(TOS="florence", MOD="venice", BOL="venice", PAR="milan"),
        "steps": [{"orders": [{"unit": unit, "order": text} for unit, text in orders.items()]}],
    }])
    assert "K-MOVE-3.beaten" in result["fired"] and "K-MOVE-4.strongest" not in result["fired"]


def test_a_recruit_with_no_garrison_is_not_blamed_on_the_occupant(balanza):
    [result] = resolve(balanza, [{
        "units": armies(VEN="venice"), "homes": {"venice": ["VEN"]}, "ducats": {"venice": 6},
        **spending(recruit="army", at="VEN"),
    }])
    assert "K-PAY-2.illegal" in result["fired"] and "K-REC-2.occupied" not in result["fired"]


NAPLES = {"army-1": {"power": "naples", "type": "army", "at": "NAP"},
          "fleet-1": {"power": "naples", "type": "fleet", "at": "TS"},
          "fleet-2": {"power": "naples", "type": "fleet", "at": "LS"},
          "foe": {"power": "papacy", "type": "army", "at": "PIO"}}


@pytest.mark.parametrize("orders", [
    ["A Nap-Pio", "F TS C A Nap-Pio", "F LS S A Nap-Pio"],
    ["A Nap -> Pio via convoy", "F TS C A Nap -> Pio", "F LS S Nap - Pio"],
    ["a nap - pio VIA", "Fleet Tyrrhenian Sea convoys Army Naples to Piombino",
     "Fleet in Ligurian Sea supports army-1 → Pio"],
    {"naples": ["A Nap - Pio", "F TS C A Nap - Pio", "F LS S A Nap - Pio"], "papacy": "F LS H"},
    [{"unit": "army-1", "order": "A Nap - Pio"}, {"unit": "TS", "order": "C A Nap - Pio"},
     {"unit": "F LS", "order": "S A Nap - Pio"}],
    [{"unitId": "army-1", "action": "move", "targetProvince": "PIO", "convoyRoute": ["TS"],
      "isValid": True, "retreatList": []},
     {"unitId": "fleet-1", "action": "convoy", "supportedUnit": "army-1", "targetProvince": None},
     {"unitId": "fleet-2", "action": "support", "supportedUnit": "army-1", "playerId": "x7"}],
])
def test_one_landing_reads_the_same_in_every_notation(balanza, orders):
    [result] = resolve(balanza, [{"units": NAPLES, "steps": [{"orders": orders}]}])
    assert result["board"] == {"naples": ["A PIO", "F LS", "F TS"], "papacy": []}


@pytest.mark.parametrize("support, holds", [
    ("F LS S A Pio", True), ("F LS S A Pio H", True), ("F LS supports Pio to hold", True),
    ({"unit": "LS", "order": "Support Pio to hold"}, True), ("F LS S A Pio - Pis", False),
])
def test_a_support_to_hold(balanza, support, holds):
    board = {"papacy": ["A PIO", "F LS"], "florence": ["A SIE", "A PIS"]}
    orders = ["Army Piombino holds", "A Sie - Pio", "A Pis S A Sie - Pio", support]
    [result] = resolve(balanza, [{"board": board, "steps": [{"orders": orders}]}])
    assert ("A PIO" in result["board"]["papacy"]) == holds


def test_a_players_support_with_no_destination_does_not_follow_a_unit_that_moves(balanza):
    board = {"florence": ["A SIE", "A PIS"], "papacy": ["A PIO"]}
    plain = {"unit": "PIS", "order": "Support SIE"}
    for support, wins in (("A Pis S A Sie", False), (plain, True)):
        steps = [{"orders": ["A Sie-Pio", support]}]
        [result] = resolve(balanza, [{"board": board, "steps": steps}])
        assert ("A PIO" in result["board"]["florence"]) == wins


def test_the_web_games_orders_carry_their_retreats_and_conversions(balanza):
    units = {**NAPLES, "wall": {"power": "papacy", "type": "garrison", "at": "ROM"}}
    papacy = {"playerId": "p", "turnNumber": 2, "phase": "orders", "orders": [
        {"unitId": "foe", "action": "hold", "retreatList": ["PIS"]},
        {"unitId": "wall", "action": "convert", "targetProvince": "army"}]}
    orders = ["A Nap-Pio", "F TS C A Nap-Pio", "F LS S A Nap-Pio", papacy]
    [result] = resolve(balanza, [{"units": units, "steps": [{"orders": orders}]}])
    assert result["board"]["papacy"] == ["A PIS", "A ROM"]
