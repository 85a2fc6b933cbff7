"""`report --where`, `report --by` and `compare`, against rows as h5py reads them and exact odds."""

import csv
import io
import json

import h5py
import numpy
import pytest

GAMES = 1500
EXPERIMENT = f"""
game: mafia
games: {GAMES}
bots: random
setup:
  roles: {{helper: 3, villager: 3, mafioso: 1, jester: 1}}
  slots: {{helper: [sheriff, doctor]}}
variants: {{plain: {{setup: {{roles: {{villager: 6, mafioso: 1}}}}}}}}
"""


@pytest.fixture(scope="module")
def played(module_balanza):
    module_balanza.write("night.yaml", EXPERIMENT)
    for log in ("seats", "games", "totals"):
        module_balanza("run", "night.yaml", "--set", f"log={log}", "-o", f"{log}.h5", "--no-report")
    return module_balanza


def rows_of(path, variant=0):
    """Every column by name, with names in place of their codes and "null" for none."""
    rows = {}
    with h5py.File(path) as file:
        for group in ("games", "seats"):
            for name, data in file[f"variants/{variant}/{group}"].items():
                codes = h5py.check_enum_dtype(data.dtype) if name != "won" else None
                names = {code: name for name, code in (codes or {}).items()} | {-1: "null"}
                rows[name] = numpy.vectorize(names.get, "O")(data[:]) if codes else data[:]
    return rows


def assert_recounted(figures, rows, kept):
    assert 0 < figures["games"] == kept.sum()
    for name, outcome in figures["outcomes"].items():
        assert outcome["count"] == (rows["outcome"][kept] == name).sum()
        assert outcome["low"] <= outcome["count"] / kept.sum() <= outcome["high"]
    for name, role in figures["roles"].items():
        seats = rows["role"][kept] == name
        assert (role["seats"], role["wins"]) == (seats.sum(), rows["won"][kept][seats].sum())
    assert figures["metrics"]["length"]["mean"] == pytest.approx(rows["length"][kept].mean())


def sheriffs(rows, *tests):
    return numpy.all([rows["role"] == "sheriff", *tests], axis=0)


CONDITIONS = {
    "first_death=Sheriff": lambda rows: rows["first_death"] == "sheriff",
    "first_lynch=null": lambda rows: rows["first_lynch"] == "null",
    "count.sheriff>=2;length>3":
        lambda rows: (sheriffs(rows).sum(axis=1) >= 2) & (rows["length"] > 3),
    "sheriff.death_day<3":
        lambda rows: sheriffs(rows, rows["death_day"] > 0, rows["death_day"] < 3).any(axis=1),
    "sheriff.death_day=2;sheriff.death_phase=night":
        lambda rows: sheriffs(rows, rows["death_day"] == 2,
                              rows["death_phase"] == "night").any(axis=1),
}


@pytest.mark.parametrize("conditions, log", zip(CONDITIONS, ["seats", "games", "seats", "totals",
                                                             "seats"]))
def test_conditional_figures_equal_a_recount(played, conditions, log):
    rows = rows_of(played.folder / "seats.h5")
    flags = [word for each in conditions.split(";") for word in ("--where", each)]
    base = played.json("report", f"{log}.h5", *flags)["variants"][0]
    assert base["of"] == GAMES > base["games"]
    assert_recounted(base, rows, CONDITIONS[conditions](rows))


@pytest.mark.parametrize("column, log", [("first_lynch", "seats"), ("length", "totals")])
def test_groups_equal_a_recount_in_every_variant(played, column, log):
    summary = played.json("report", f"{log}.h5", "--by", column, "--where", "length>2")
    for number, variant in enumerate(summary["variants"]):
        rows = rows_of(played.folder / "seats.h5", number)
        values, kept = rows[column].astype(str), rows["length"] > 2
        assert set(variant["groups"]) == set(values[kept])
        for value, group in variant["groups"].items():
            assert_recounted(group, rows, kept & (values == value))


def test_a_role_that_a_variant_lacks_matches_none_of_its_games(played):
    base, plain = played.json("report", "seats.h5", "--by", "jester.death_phase")["variants"]
    assert set(base["groups"]) == {"day", "night", "null"}
    assert {value: group["games"] for value, group in plain["groups"].items()} == {"null": GAMES}


@pytest.mark.parametrize("form", ["text", "markdown", "html", "csv", "csv-es", "json"])
def test_every_format_answers_even_of_no_games(played, form):
    for flags in (["--where", "length>999"], ["--by", "count.sheriff", "--lang", "es"]):
        assert played("report", "seats.h5", *flags, "--format", form).stdout
    assert "plain" in played("compare", "seats.h5", "games.h5", "--variant", "base", "--variant",
                             "plain", "--format", form).stdout


@pytest.mark.parametrize("flags, cause", [
    (["--where", "sherif.death_day=1"], "did you mean 'sheriff'"),
    (["--where", "1<length<4"], "not one condition"),
    (["--by", "death_day"], "say whose"),
])
def test_a_wrong_question_is_refused_with_its_cause(played, flags, cause):
    assert cause in played("report", "seats.h5", *flags, code=2).stderr


def run_lottery(balanza, name, villagers, *flags):
    balanza.write("e.yaml", "{game: mafia, bots: lottery, rules: {vote_mode: plurality}, "
                            f"setup: {{roles: {{villager: {villagers}, goon: 2}}}}}}")
    balanza("run", "e.yaml", "-n", 20000, "-o", name, "--no-report", *flags)


@pytest.mark.parametrize("flags, changed, paired", [
    ([], [], 20000), (["--set", "log=totals"], [], 20000), (["-n", 12000], ["games"], 12000),
    (["--seed", 2], ["seed"], 0),
])
def test_compare_gives_the_exact_difference_of_two_lotteries(balanza, flags, changed, paired):
    run_lottery(balanza, "a.h5", 7)
    run_lottery(balanza, "b.h5", 8, *flags)
    summary = balanza.json("compare", "a.h5", "b.h5")
    assert summary["changed"] == ["setup.roles.villager", *changed]
    assert summary["paired_games"] == paired and summary["same_engine"]
    town = summary["variants"][1]["versus_base"]["town"]
    margin = town["high"] - town["low"]
    assert abs(town["difference"] - (94 / 315 - 5 / 32)) < margin < 0.025
    rows = csv.DictReader(io.StringIO(balanza("compare", "a.h5", "b.h5", "--format", "csv").stdout))
    assert [float(row["difference"]) for row in rows if row["name"] == "town" and row["difference"]
            ] == [pytest.approx(town["difference"], abs=1e-5)]


def test_compare_is_paired_as_variants_are(played):
    stored = played.json("report", "seats.h5")["variants"][1]["versus_base"]
    compared = played.json("compare", "seats.h5", "totals.h5", "--variant", 0, "--variant", 1)
    assert compared["variants"][1]["versus_base"] == stored


@pytest.mark.parametrize("game", ["mafia", "machiavelli", "fresa"])
def test_an_older_engines_file_is_questioned_from_its_rows(balanza, game):
    path = balanza.root / f"tests/store/format1/{game}.h5"
    base = json.loads(path.with_suffix(".json").read_text())["variants"][0]
    groups = balanza.json("report", path, "--by", "outcome")["variants"][0]["groups"]
    assert {name: group["games"] for name, group in groups.items()} == {
        name: outcome["count"] for name, outcome in base["outcomes"].items() if outcome["count"]}
    balanza("report", path, "-o", "again.yaml")
    balanza("run", "again.yaml", "-o", "new.h5", "--no-report")
    summary = balanza.json("compare", path, "new.h5")
    assert (summary["same_engine"], summary["changed"]) == (False, [])
    assert "Findings\n  ? " in balanza("compare", path, "new.h5").stdout
    assert "Different engines" in balanza("compare", path, "new.h5").stdout


def test_what_cannot_be_answered_says_why(balanza):
    old = balanza.root / "tests/store/format1"
    assert "did not measure that" in balanza(
        "report", old / "mafia.h5", "--by", "first_death", code=2).stderr
    assert "cannot be compared" in balanza(
        "compare", old / "mafia.h5", old / "fresa.h5", code=2).stderr
