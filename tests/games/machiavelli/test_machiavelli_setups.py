"""Maps, scenarios and overrides, and the figures that a campaign gives."""

import math

import h5py
import pytest

# Three powers round a lake. Turning the map by a third swaps them.
LAKE = """\
powers: {red: {name: Red}, green: {name: Green}, blue: {name: Blue}}
provinces:
  R: {kind: port, city: Redton, income: 4, borders: [RG, BR, L]}
  G: {kind: port, city: Greenton, income: 4, borders: [GB, RG, L]}
  B: {kind: port, city: Blueton, income: 4, borders: [BR, GB, L]}
  RG: {kind: land, city: Ford, income: 2, borders: [R, G]}
  GB: {kind: land, city: Mill, income: 2, borders: [G, B]}
  BR: {kind: land, city: Pass, income: 2, borders: [B, R]}
  L: {kind: sea, borders: [R, G, B]}
scenarios:
  even:
    victory_cities: 4
    turn_limit: 9
    ducats: {red: 20, green: 20, blue: 20}
    homes: {red: [R], green: [G], blue: [B]}
    units:
      red: [{type: army, at: R}, {type: garrison, at: R}]
      green: [{type: army, at: G}, {type: garrison, at: G}]
      blue: [{type: army, at: B}, {type: garrison, at: B}]
"""


def run(balanza, keys, games=200, code=0):
    name = balanza.write("e.yaml", f"game: machiavelli\ngames: {games}\n{keys}")
    if code:
        return balanza("run", name, code=code).stderr
    return balanza.json("run", name, "-j1", "-o", "e.h5", "--force", "--no-report")["variants"]


def test_equal_bots_win_equally_on_a_symmetric_map(balanza):
    balanza.write("lake.yaml", LAKE)
    [base] = run(balanza, "setup: {map: lake.yaml}\nbots: random\nlog: totals", 30000)
    wins = [base["outcomes"][power]["count"] for power in ("red", "green", "blue")]
    mean = sum(wins) / 3
    assert mean > 3000
    assert sum((count - mean) ** 2 / mean for count in wins) < 13.8  # chi-square, p = 0.001


@pytest.mark.parametrize("old, new, line, cause", [
    ("borders: [R, G]}", "borders: [R]}", 4, "one-way border: G lists RG"),
    ("borders: [R, G]}", "borders: [R, G, Q]}", 6, "unknown province 'Q'"),
    ("borders: [R, G]}", "borders: [R, G, RG]}", 6, "cannot border itself"),
    ("borders: [R, G]}", "borders: [R, G], fleet_borders: [R]}", 6, "RG is land"),
    ("kind: sea,", "kind: lake,", 9, "unknown kind of province"),
    ("kind: sea,", "", 9, "needs 'kind'"),
    ("kind: sea,", "kind: sea, city: Isle, income: 1,", 9, "cannot have a city"),
    ("city: Mill, income: 2", "city: Mill", 7, "needs 'income'"),
    ("city: Mill", "city: ford", 7, "'ford' names both RG and GB"),
    ("blue: {name: Blue}", "blue: {name: Blue}, draw: {}", 1, "cannot be a power's id"),
    ("{type: army, at: G}", "{type: army, at: L}", 18, "an army cannot stand in L"),
    ("{type: army, at: G}", "{type: fleet, at: GB}", 18, "a fleet cannot stand in GB"),
    ("{type: army, at: G}", "{type: army, at: R}", 18, "already holds"),
    ("green: [G]", "green: [G, R]", 15, "R cannot belong to both red and green"),
    ("green: [G]", "green: [G, L]", 15, "L is a sea"),
    ("    turn_limit: 9\n", "", 12, "needs 'turn_limit'"),
])
def test_a_bad_map_is_refused_by_line(balanza, old, new, line, cause):
    balanza.write("lake.yaml", LAKE.replace(old, new))
    errors = run(balanza, "setup: {map: lake.yaml}", code=2).splitlines()
    assert any(f"lake.yaml:{line}:" in error and cause in error for error in errors), errors


def test_limits_are_refused_by_name(balanza):
    provinces = "".join(f"  P{i}: {{kind: land}}\n" for i in range(129))
    balanza.write("wide.yaml", "powers: {a: {}}\nprovinces:\n" + provinces)
    assert "at most 128 provinces" in run(balanza, "setup: {map: wide.yaml}", code=2)
    powers = ", ".join(f"p{i}: {{}}" for i in range(9))
    balanza.write("many.yaml", f"powers: {{{powers}}}\nprovinces: {{P: {{kind: land}}}}")
    assert "at most 8 powers" in run(balanza, "setup: {map: many.yaml}", code=2)


@pytest.mark.parametrize("setup, cause", [
    ("scenario: italy1454", "italy1454_6"),
    ("scenario: italy1454_5, ducats: {france: 9}", "does not play"),
    ("homes: {florence: [TOS, VEN]}", "VEN cannot belong to both"),
    ("units: {florence: [{type: garrison, at: MOD}]}", "it has no city"),
])
def test_a_bad_override_is_refused(balanza, setup, cause):
    assert cause in run(balanza, f"setup: {{{setup}}}", code=2)


def test_a_copy_of_italy_plays_the_same_games(balanza):
    italy = (balanza.root / "src/games/machiavelli/data/italy.yaml").read_text("utf-8")
    balanza.write("copy.yaml", italy)
    base, copy = run(balanza, "variants: {copy: {setup: {map: copy.yaml}}}")
    assert base["digest"] == copy["digest"]


def test_overrides_reach_the_books(balanza):
    """Florence holds for a turn: TOS, UMB and BOL pay 3 + 3 + 4, and one fleet costs 3."""
    run(balanza, "bots: hold\nrules: {turn_limit: 1}\nlog: seats\n"
        "setup: {homes: {Florencia: [TOS, UMB, BOL]}, units: {florence: [{type: fleet, at: TS}]}}\n"
        "sweep: {setup.ducats.florence: [0, 40]}", 1)
    with h5py.File(balanza.folder / "e.h5") as results:
        seats = [results[f"variants/{k}/seats"] for k in range(3)]
        assert [seat["ducats"][0, 0] for seat in seats] == [22, 7, 47]
        assert (seats[0]["cities"][0, 0], seats[0]["units"][0, 0]) == (3, 1)


def test_famine_and_plague_strike_as_often_as_their_dice_say(balanza):
    games = 6000
    [base] = run(balanza, "bots: hold\nrules: {turn_limit: 4, plague: true}\nlog: totals", games)
    # One Spring with famine and one Summer. The powers own 14 cities, of 65 provinces.
    one, two = 14 / 65, 1 - (51 * 50) / (65 * 64)
    chances = {"K-FAM-1": 2 / 3, "K-PLAGUE-1": 1 / 3, "K-FAM-2.income": (one + two) / 3}
    for rule, chance in chances.items():
        spread = math.sqrt(games * chance * (1 - chance))
        assert abs(base["fired"][rule]["games"] - games * chance) < 4 * spread, rule


def test_columns_agree_with_each_other(balanza):
    run(balanza, "bots: {default: standard, papacy: hold}", 300)
    with h5py.File(balanza.folder / "e.h5") as results:
        games, seats = results["variants/0/games"], results["variants/0/seats"]
        cities, won, fell = seats["cities"][:], seats["won"][:] == 1, seats["eliminated"][:] > 0
        assert fell.any() and (cities[fell] == 0).all() and (seats["units"][:][fell] == 0).all()
        assert (fell.sum(axis=1) == games["eliminations"][:]).all()
        assert (cities.max(axis=1) == games["top_cities"][:]).all()
        assert ((cities == cities.max(axis=1, keepdims=True)) >= won).all()
        assert (cities[:, 1] == games["cities_venice"][:]).all()
        assert ((games["outright"][:] == 1) == (games["top_cities"][:] >= 15)).all()


def test_the_roles_study_takes_out_and_adds_units(balanza):
    variants = run(balanza, "setup: {scenario: tutorial_3}\nstudy: roles", 20)
    names = {variant["name"] for variant in variants}
    assert {"florence without army in UMB", "florence with garrison in UMB",
            "venice with army in PAD", "milan with fleet in GEN", "milan with 6d more"} <= names


def test_a_power_alone_fights_no_battles(balanza):
    alone = LAKE[:LAKE.index("    ducats")] + "    ducats: {red: 90}\n    homes: {red: [R, G]}\n"
    balanza.write("lake.yaml", alone)
    [base] = run(balanza, "setup: {map: lake.yaml}\nbots: random")
    assert base["fired"]["K-MOVE-5"]["games"] > 0
    assert base["metrics"]["battles"]["mean"] == 0
