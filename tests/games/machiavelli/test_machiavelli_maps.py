"""Maps in other formats, patches to named maps, and warnings of slips."""

import copy
import functools
import json

import h5py
import pytest

# Two powers round a bay. The cape has two coasts, and only fleets reach the isle.
BAY = """\
# A comment
BEGIN SPRING 1800 MOVEMENT

NORTH (NORTHERN) NOR CAP
A NOR
F CAP/EC
SOUTH (SOUTHERN:S) SOU
F SOU
UNOWNED ISL INN

Northgate = nor north+gate gate?
The Cape = cap
The Cape (east coast) = cap/ec
The Cape (west coast) = cap/wc
Southgate = sou
Isle = isl
Inland = inn
Bay = bay
Open Sea = sea ocean
Peak = pea

COAST NOR ABUTS BAY CAP/WC sou INN PEA
COAST cap ABUTS NOR BAY SEA
COAST CAP/WC ABUTS NOR BAY
COAST CAP/EC ABUTS SEA
COAST SOU ABUTS nor BAY INN Isl
PORT  ISL ABUTS Sou SEA
LAND  INN ABUTS NOR SOU
WATER BAY ABUTS NOR SOU CAP/WC SEA
WATER SEA ABUTS BAY CAP/EC ISL
SHUT  PEA ABUTS NOR
"""
DIPLOMACY = {"preset": "full_diplomacy"}


def resolved(balanza, board, orders, name="bay.map"):
    case = {"game": "machiavelli", "map": name, "rules": DIPLOMACY, "turn": 1, "board": board,
            "steps": [{"orders": orders}]}
    return json.loads(balanza("resolve", balanza.write("case.json", json.dumps(case))).stdout)


def run(balanza, setup, *flags, code=0, **keys):
    name = balanza.write("e.json", json.dumps({"game": "machiavelli", "games": 4, "setup": setup,
                                               **keys}))
    return balanza("run", name, "-j1", "-o", "e.h5", "--force", "--no-report", "--json", *flags,
                   code=code)


def with_setups(balanza, summary):
    """The summary's variants, each with the set-up that the results file keeps for it."""
    with h5py.File(balanza.folder / "e.h5") as results:
        stored = json.loads(results["experiment"][()])
    setups = [stored["setup"]]
    for variant in stored.get("expanded", {}).get("variants", []):
        tree = {"setup": copy.deepcopy(stored["setup"])}
        for path, value in variant["changes"].items():
            *keys, last = path.split(".")
            node = functools.reduce(lambda node, key: node.setdefault(key, {}), keys, tree)
            is_shared = isinstance(value, list)
            node[last] = stored["expanded"]["parts"][value[0]] if is_shared else value
        setups.append(tree["setup"])
    return [{**variant, "setup": setup} for variant, setup in zip(summary["variants"], setups)]


def variants(balanza, setup, *flags, **keys):
    return with_setups(balanza, json.loads(run(balanza, setup, *flags, **keys).stdout))


@pytest.mark.parametrize("unit, order, is_legal", [
    ("A NOR", "- SOU", True), ("F NOR", "- SOU", False),
    ("F SOU", "- ISL", True), ("A SOU", "- ISL", False),
    ("F NOR", "- The Cape", True), ("F NOR", "- CAP/EC", False), ("F NOR", "- INN", False),
    ("F CAP/EC", "- ocean", True), ("F CAP/EC", "- BAY", False), ("A CAP", "- North Gate", True),
])
def test_case_and_coasts_decide_who_may_step(balanza, unit, order, is_legal):
    balanza.write("bay.map", BAY)
    assert (resolved(balanza, {"north": [unit]}, [f"{unit} {order}"])["refused"] == []) == is_legal


def test_a_map_file_copied_from_a_web_page_plays_the_same(balanza):
    balanza.write("bay.map", BAY)
    balanza.write("pasted.map", BAY.replace(" ", "\u00a0"))
    digests = [variants(balanza, {"map": name}, rules=DIPLOMACY)[0]["digest"]
               for name in ("bay.map", "pasted.map")]
    assert digests[0] == digests[1]


def test_a_fleet_convoys_from_a_port(balanza):
    balanza.write("bay.map", BAY)
    orders = ["A SOU - CAP", "F ISL C A SOU - CAP", "F SEA C A SOU - CAP"]
    result = resolved(balanza, {"south": ["A SOU", "F ISL", "F SEA"]}, orders)
    assert "A CAP" in result["board"]["south"]


def test_a_map_file_gives_powers_victory_and_the_year(balanza):
    balanza.write("bay.map", BAY)
    [base] = variants(balanza, {"map": "bay.map"}, rules=DIPLOMACY)
    start = base["setup"]["map"]["scenarios"]["start"]
    assert (start["victory_cities"], start["turn_limit"], start["year"]) == (3, 40, 1800)
    assert base["setup"]["homes"] == {"north": ["NOR", "CAP"], "south": ["SOU"]}
    assert "PEA" not in base["setup"]["map"]["provinces"]
    assert "Turn 2: Autumn 1800" in balanza("replay", "e.h5", "--game", 0).stdout


def test_a_variant_uses_another_file(balanza):
    balanza.write("bay.map", BAY)
    balanza.write("duel.map", "MAP bay\nUNPLAYED SOUTH\nVICTORY 2\nEAST ISL\nF ISL\n")
    [base] = variants(balanza, {"map": "duel.map"}, rules=DIPLOMACY)
    assert base["setup"]["homes"] == {"north": ["NOR", "CAP"], "east": ["ISL"]}
    assert base["setup"]["map"]["scenarios"]["start"]["victory_cities"] == 2
    assert "city" not in base["setup"]["map"]["provinces"]["SOU"]


@pytest.mark.parametrize("line, cause", [
    ("RULE BUILD_ANY", "RULE BUILD_ANY changes play"), ("DUMMY SOUTH", "DUMMY changes play"),
    ("INHABITS ISL", "INHABITS changes play"), ("VICTORY 3 4", "VICTORY with"),
    ("BEGIN WINTER 1800 ADJUSTMENTS", "BEGIN with"), ("WINGS EVERYWHERE", "WINGS lists EVERYWHERE"),
    ("USE bay.map", "does a map use itself"), ("USE lost", "lost.map"),
    ("LAND INN ABUTS NOR SOU FAR", "unknown province 'FAR'"), ("UNPLAYED WEST", "WEST"),
])
def test_what_is_not_supported_is_refused_by_name_and_line(balanza, line, cause):
    balanza.write("bay.map", BAY + line + "\n")
    errors = run(balanza, {"map": "bay.map"}, code=2).stderr.splitlines()
    place = f"bay.map:{BAY.count(chr(10)) + 1}:"
    assert any(place in error and cause in error for error in errors), errors


def test_a_large_map_file_is_refused_by_the_limit(balanza):
    balanza.write("bay.map", BAY + "".join(f"LAND X{i}\n" for i in range(128)))
    assert "at most 128 provinces" in run(balanza, {"map": "bay.map"}, code=2).stderr


def web_province(name, kind, borders, owner=None, units=(), income=0):
    return {"id": name, "name": name.title(), "type": kind, "adjacencies": borders,
            "hasCity": income > 0, "cityName": "", "isPort": kind == "port", "income": income,
            "controlledBy": owner, "units": list(units)}


def test_the_web_games_scenario_is_read_as_that_game_reads_it(balanza):
    army, fleet = {"troops": {"militia": 1, "lightCavalry": 0}}, {"ships": {"galley": 2}}
    garrison = {"name": "Guardia", "troops": {"militia": 200}}
    balanza.write("web.json", json.dumps({"id": "x", "scenarioData": {
        "year": 1494, "victoryConditions": {"victoryPoints": 3}, "createdAt": {"_seconds": 1},
        "factionSetups": [{"factionId": "VENICE", "treasury": 18}, {"factionId": "PAPAL",
                          "treasury": 9}, {"factionId": "MILAN", "treasury": 5}],
    }, "provinces": [
        web_province("ROM", "port", ["PAD", "SEA"], "PAPAL", [garrison, army], 6),
        web_province("PAD", "land", ["VEN"], None, [garrison], 2),
        web_province("VEN", "port", ["PAD", "SEA"], "VENICE", [garrison], 6),
        web_province("SEA", "sea", ["ROM", "VEN"], "VENICE", [fleet]),
    ]}))
    done = run(balanza, {"map": "web.json"})
    setup = with_setups(balanza, json.loads(done.stdout))[0]["setup"]
    assert setup["ducats"] == {"venice": 18, "papal": 9}
    assert setup["homes"] == {"venice": ["VEN"], "papal": ["ROM"]}
    assert [unit["type"] for units in setup["units"].values() for unit in units] == [
        "garrison", "fleet", "garrison", "army"]
    assert setup["map"]["scenarios"]["start"]["year"] == 1494
    assert "ROM lists PAD" in done.stderr and "PAD is neutral" in done.stderr


def income_of(variant, province):
    return variant["setup"]["map"]["provinces"][province]["income"]


def test_any_value_of_a_named_map_can_be_patched_and_swept(balanza):
    swept = variants(balanza, {}, sweep={"setup.map.provinces.Toscana.income": [3, 9]})
    assert [income_of(variant, "TOS") for variant in swept] == [3, 3, 9]
    assert swept[0]["digest"] == swept[1]["digest"] != swept[2]["digest"]
    [base] = variants(balanza, {"map": "standard", "map.provinces.Paris.income": 4},
                      "--set", "setup.map.provinces.BER.income=5")
    assert [income_of(base, province) for province in ("PAR", "BER", "MUN")] == [4, 5, 1]


def test_a_file_can_be_patched_and_a_whole_map_replaces_a_named_one(balanza):
    balanza.write("bay.map", BAY)
    [base] = variants(balanza, {"map": "bay.map"}, "--set", "setup.map.provinces.INN.income=7")
    assert income_of(base, "INN") == 7
    _, other = variants(balanza, {"map": "italy"},
                        variants={"bay": {"setup": {"map": base["setup"]["map"]}}})
    assert other["digest"] == base["digest"]
    assert "lost.map" in run(balanza, {"map": "lost.map"}, "--set",
                             "setup.map.provinces.INN.income=7", code=2).stderr


@pytest.mark.parametrize("setup, rules, warning", [
    ({"map": "standard"}, {"preset": "diplomacy"}, "disbanded before its first order"),
    ({"map": "italy_server"}, {}, "land that borders a sea but is no port"),
    ({"map.provinces.FAR": {"kind": "land"}}, {}, "no unit can reach or leave: FAR"),
    ({}, DIPLOMACY, "has no garrisons"),
])
def test_a_likely_slip_gets_a_warning(balanza, setup, rules, warning):
    assert warning in run(balanza, setup, rules=rules).stderr


def test_the_shipped_maps_get_no_warning_under_their_own_rules(balanza):
    assert "warning" not in run(balanza, {}).stderr
    assert "warning" not in run(balanza, {"map": "standard"}, rules=DIPLOMACY).stderr


def test_the_provinces_study_takes_away_each_city_and_each_border(balanza):
    balanza.write("bay.map", BAY)
    done = run(balanza, {"map": "bay.map"}, rules=DIPLOMACY, study="provinces")
    summary = json.loads(done.stdout)
    maps = {each["name"]: each["setup"]["map"]["provinces"]
            for each in with_setups(balanza, summary)}
    assert len(maps) == 1 + 5 + 11
    assert not maps["without city ISL"]["ISL"]["city"]
    closed = maps["without border NOR-CAP"]
    assert "CAP" not in closed["NOR"]["borders"] and closed["CAP"]["coasts"]["WC"] == ["BAY"]
    assert all("worth" in effect for effect in summary["ranking"])


def test_the_report_names_what_each_power_takes_uncontested(balanza):
    """With everybody else holding, Venice is alone in reaching anything."""
    run(balanza, {}, bots={"default": "hold", "venice": "standard"}, games=40)
    report = balanza("report", "e.h5", "--format", "markdown").stdout
    rows = report.split("## Why each wins or loses")[1].split("\n## ")[0].splitlines()
    assert "Mantua" in next(row for row in rows if row.startswith("| Venice"))
    naples = next(row for row in rows if row.startswith("| Naples")).split("|")
    assert naples[3].strip() == "0.0" and naples[5].strip().startswith("11 →")


@pytest.mark.parametrize("setup, cause", [
    ({"allies": {"milan": ["milan"]}}, "its own ally"),
    ({"scenario": "italy1454_5", "allies": {"milan": "france"}}, "france does not play"),
    ({"openings": {"florence": ["A MIL - PAR"]}}, "florence starts with no such unit in MIL"),
    ({"openings": {"florence": ["A TOS - VEN"]}}, "illegal on turn 1"),
])
def test_bad_allies_and_openings_are_refused(balanza, setup, cause):
    assert cause in run(balanza, setup, code=2).stderr
