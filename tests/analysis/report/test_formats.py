"""The summary's keys, and that every other format says the same as it."""

import csv
import html
import io
import json
import math
import re
import shlex

import h5py
import pytest

HOSTILE = ["</script><b>", "=1+1", "a|b", 'say "hi", *twice*']
EXPERIMENT = {
    "game": "mafia",
    "title": "</script><b> a|b",
    "games": 3000,
    "bots": "lottery",
    "log": "seats",
    "setup": {"roles": {"villager": 7, "doctor": 1, "goon": 2}},
    "rules": {"vote_mode": "plurality"},
    "targets": {"town": ["45%", "55%"], "draw": {"max": "5%"}, "metrics.length": {"min": 2}},
    "variants": dict(zip(HOSTILE, [
        {},
        {"rules": {"day1_vote": True}},
        {"setup": {"roles": {"villager": 8, "goon": 1}}},
        {"setup": {"roles": {"villager": 6, "doctor": 2, "goon": 2}}},
    ])),
}


@pytest.fixture(scope="module")
def summary(module_balanza):
    module_balanza.write("run.json", json.dumps(EXPERIMENT))
    return module_balanza.json("run", "run.json", "-j1")


@pytest.fixture
def report(module_balanza, summary):
    return lambda *flags: module_balanza("report", "results/run.h5", *flags).stdout


def test_the_summary_has_its_documented_keys(summary, report):
    assert summary == json.loads(report("--format", "json")) == json.loads(report("--json"))
    assert (summary["format"], summary["format_version"]) == ("balanza-summary", 1)
    assert (summary["game"], summary["seed"], summary["stopped"]) == ("mafia", 1, "games")
    base, same = summary["variants"][:2]
    assert [variant["name"] for variant in summary["variants"]] == ["base"] + HOSTILE
    assert re.fullmatch("[0-9a-f]{16}", base["digest"]) and base["digest"] == same["digest"]
    assert sum(outcome["count"] for outcome in base["outcomes"].values()) == base["games"] == 3000
    assert {role: it["seats"] for role, it in base["roles"].items()} == {
        "villager": 21000, "doctor": 3000, "goon": 6000}
    assert set(base["metrics"]["length"]) == {"n", "mean", "low", "high", "median", "p90"}
    assert base["targets"] == {"town": "outside", "draw": "inside", "metrics.length": "inside"}
    assert base["target_intervals"]["town"][0] < base["outcomes"]["town"]["low"]
    assert base["fired"]["M-SHERIFF"] == {"games": 0, "first_game": None}
    assert "versus_base" not in base
    assert same["versus_base"]["town"] == pytest.approx(
        {"difference": 0, "low": -0.001, "high": 0.001})


def test_every_key_is_in_the_manual(summary, balanza):
    manual = (balanza.root / "docs/reports.md").read_text(encoding="utf-8")
    keys = [*summary, *summary["variants"][1], *summary["ranking"][0]]
    assert [key for key in keys if f"`{key}`" not in manual] == []


def test_a_paired_interval_equals_one_worked_out_from_the_rows(summary, module_balanza):
    with h5py.File(module_balanza.folder / "results/run.h5") as file:
        base, day = (file[f"variants/{k}/games/length"][()].astype(float) for k in (0, 2))
    room = 2 * max((lengths ** 2).sum() / lengths.sum() for lengths in (base, day))
    reach = math.hypot(1.9608 * (day - base).std() / math.sqrt(3000), 3 * room / 3000)
    change = summary["variants"][2]["metrics_versus_base"]["length"]
    assert change["difference"] == pytest.approx((day - base).mean())
    assert change["high"] - change["difference"] == pytest.approx(reach, rel=1e-4)
    length = summary["variants"][0]["metrics"]["length"]
    assert (length["median"], length["p90"]) == (sorted(base)[1499], sorted(base)[2699])


def test_csv_equals_the_summary_and_runs_no_formula(summary, report):
    rows = list(csv.DictReader(io.StringIO(report("--format", "csv"))))
    found = {(row["variant"], row["kind"], row["name"]): row for row in rows}
    assert len(found) == len(rows)
    assert not any(row["variant"].startswith("=") for row in rows)
    for variant in summary["variants"]:
        name = "'=1+1" if variant["name"] == "=1+1" else variant["name"]
        for kind, value in [("outcome", "rate"), ("role", "rate"), ("metric", "mean")]:
            for key, figures in variant[kind + "s"].items():
                cells = [found[name, kind, key][column] for column in ("value", "low", "high")]
                assert [float(cell) if cell else None for cell in cells] == [
                    figures[value], figures["low"], figures["high"]]
        assert found[name, "target", "town"]["verdict"] == variant["targets"]["town"]
    change = summary["variants"][2]["versus_base"]["mafia"]["difference"]
    assert float(found["'=1+1", "outcome", "mafia"]["difference"]) == change


def test_the_spanish_csv_holds_the_same_cells(report):
    usual = list(csv.reader(io.StringIO(report("--format", "csv"))))
    text = report("--format", "csv-es")
    spanish = list(csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=";"))
    assert text.startswith("\ufeff")
    assert spanish == [[cell.replace(".", ",") if re.fullmatch(r"[-+\d.e]+", cell) else cell
                        for cell in row] for row in usual]


def plain(page):
    return html.unescape(re.sub(r"<[^>]*>|[|\\]", " ", page))


@pytest.mark.parametrize("form", ["text", "markdown", "html"])
def test_printed_rates_are_the_summarys_rounded_to_their_intervals(summary, report, form):
    text = plain(report("--format", form))
    base = summary["variants"][0]
    for name, figures in [("Town", base["outcomes"]["town"]), ("Goon", base["roles"]["goon"])]:
        printed = re.search(rf"\s{name}\s+([\d.]+)%\s+([\d.]+)% to ([\d.]+)%", text).groups()
        decimals = max(0, -math.floor(math.log10(100 * (figures["high"] - figures["low"]))))
        assert printed == tuple(f"{100 * figures[key]:.{decimals}f}"
                                for key in ("rate", "low", "high"))
    assert re.search(r"Draw\s+under 0.1%\s+never seen", text)


def test_names_stay_text_in_html_and_markdown(report):
    page, markdown = report("--format", "html"), report("--format", "markdown")
    assert page.count("</script>") == 1 and "<title>&lt;/script&gt;&lt;b&gt; a|b</title>" in page
    assert "<b>" not in markdown and "| a\\|b |" in markdown
    for table in re.findall(r"(?:^\|.*\n)+", markdown, re.MULTILINE):
        assert len({len(re.findall(r"(?<!\\)\|", row)) for row in table.splitlines()}) == 1


def test_spanish_reaches_the_names_and_the_numbers(report):
    text = report("--lang", "es")
    assert "Hallazgos" in text and "3.000 partidas" in text and "menos del 0,1%" in text
    assert "Villager" not in text and '<html lang="es">' in report("--lang=es", "--format=html")


def test_run_writes_the_page_that_report_writes(report, module_balanza):
    assert report("-o", "again/page.html") == ""
    assert ((module_balanza.folder / "again/page.html").read_bytes()
            == (module_balanza.folder / "results/run.html").read_bytes())


def test_the_printed_commands_work(summary, report, module_balanza):
    markdown = report("--format", "markdown")
    replay = re.search(r"`balanza (replay [^`']*)`", markdown).group(1)
    assert module_balanza(*replay.split()).stdout
    export, run = re.search(r"balanza (report .*)\nbalanza (run .*)", markdown).groups()
    module_balanza(*export.split())
    again = module_balanza.json(*run.split(), "-j1", "--no-report")
    assert again["variants"] == summary["variants"]


@pytest.mark.parametrize("name", ["it's $HOME", "-n", "7", "0", "a `b` \\ c", "año;#"])
def test_a_printed_replay_names_its_variant_whatever_the_name_holds(balanza, name):
    """Only the variant has a Sheriff, so the example of his rule is one of its games."""
    balanza.write("a.json", json.dumps({
        "game": "mafia", "games": 20, "setup.roles": {"villager": 5, "goon": 1},
        "variants": {name: {"setup": {"roles": {"sheriff": 5, "goon": 1}}}}}))
    balanza("run", "a.json")
    page = (balanza.folder / "results/a.html").read_text()
    command = html.unescape(re.search(r"M-SHERIFF<.*?balanza (replay [^<]*)", page, re.S)[1])
    assert "Sheriff" in balanza(*shlex.split(command)).stdout


def test_strict_fails_unless_every_target_is_inside(balanza):
    file = balanza.write("a.yaml", "{game: mafia, bots: lottery, games: 100}")
    balanza("run", file, "-j1", "--strict", "--set", "targets.draw={max: 50%}")
    failed = balanza("run", file, "-j1", "--strict", "--set", "targets.draw={min: 50%}", code=1)
    assert "outside" in failed.stdout


def test_one_game_gives_a_sensible_report_in_every_format(balanza):
    file = balanza.write("a.yaml", "{game: fresa, bots: idle, games: 1}")
    variant = balanza.json("run", file, "-j1")["variants"][0]
    assert variant["metrics"]["length"]["high"] is None
    assert variant["metrics"]["clear_time"] == {
        "n": 0, "mean": None, "low": None, "high": None, "median": None, "p90": None}
    for form in ("text", "markdown", "html", "csv"):
        output = balanza("report", "results/a.h5", "--format", form).stdout
        assert output and not re.search(r"\b(nan|inf)\b|\(null\)|∞", output)


def test_a_thousand_variants_fit_on_a_terminal(balanza):
    ten = {"min": 1, "max": 10}
    file = balanza.write("a.json", json.dumps({
        "game": "mafia", "bots": "lottery", "games": 20, "targets": {"town": ["40%", "60%"]},
        "setup": {"roles": {"villager": 7, "goon": 2}},
        "sweep": {"setup.roles.villager": {"min": 5, "max": 14}, "rules.bullets": ten,
                  "rules.guard_vests": ten}}))
    lines = balanza("run", file, "-j1").stdout.splitlines()
    assert len(lines) < 150 and any("977 more" in line for line in lines)


@pytest.mark.parametrize("arguments, cause", [
    (["results/run.h5", "--format", "htlm"], "html"),
    (["results/run.h5", "--format", "csv", "--json"], "different formats"),
    (["results/run.h5", "-o", "results/run.h5"], "results file itself"),
    (["run.json"], "run.json"),
    (["cut.h5"], "cut.h5"),
])
def test_bad_requests_get_one_line(summary, module_balanza, arguments, cause):
    whole = (module_balanza.folder / "results/run.h5").read_bytes()
    (module_balanza.folder / "cut.h5").write_bytes(whole[:len(whole) // 2])
    done = module_balanza("report", *arguments, code=2)
    assert cause in done.stderr and len(done.stderr.splitlines()) == 1 and not done.stdout
    assert (module_balanza.folder / "results/run.h5").read_bytes() == whole


@pytest.mark.parametrize("experiment, language, phrases", [
    ("{game: mafia, variants: {s: {rules: {preset: salem, bullets: 1}}}}", "en",
     ["Rules: the preset “Salem”, but for bullets: 1"]),
    ("{game: mafia, setup: {define: {nurse: {like: doctor}}, roles: {nurse: 4, goon: 1}}}", "es",
     ["4 × Nurse", "Rol definido:** Nurse (Pueblo)"]),
    ("{game: fresa, variants: {t: {setup: {level: tower}}}, sweep: {bots: [novice]}}", "es",
     ["Nivel:** Clásico\n", "Nivel: Torre en vez de Clásico", "Bots:** Novato"]),
    ("{game: machiavelli, rules: {bribes: no}}", "en",
     ["Map:** Italy\n", "the defaults, but for bribes: no", "bribes: “"]),
])
def test_the_set_up_stands_first_and_in_words(balanza, experiment, language, phrases):
    balanza("run", balanza.write("e.yaml", experiment), "-n", 2, "--no-report")
    text = balanza("report", "results/e.h5", "--format", "markdown", "--lang", language).stdout
    first_section = text.split("\n## ")[1]
    assert [phrase for phrase in phrases if phrase not in first_section] == []


def test_a_sweep_charts_no_measure_twice_and_links_each_finding_to_its_own(balanza):
    """With one life, a game with no hit is a clear; and a length is mostly a time to clear."""
    balanza.write("e.yaml", "{game: fresa, setup: {lives: 1}, "
                            "sweep: {setup.fresas: [1, 2, 4, 8], bots: [novice, standard]}}")
    balanza("run", "e.yaml", "-n", 60, "--no-report")
    page = balanza("report", "results/e.h5", "--format", "html").stdout
    charts = re.findall(r"<figcaption>([^<]*)", page.split('id="sweep"')[1].split("<h2")[0])
    assert "Clear" in charts and "No-hit rate" not in charts
    (length,) = {"Length", "Clear time"} & set(charts)
    anchor = re.search(f'“{length}” by [^<]*<a href="#([^"]*)"', page)[1]
    assert re.search(r"<figcaption>([^<]*)", page.split(f'id="{anchor}"')[1])[1] == length


@pytest.mark.parametrize("keys, times", [
    ("setup.roles: classic15, variants: {other: {setup.roles: mvp12}}", 1),
    ("setup.roles: {villager: 6, sheriff: 1, goon: 2}, variants: {rich: {setup.roles: mvp12}}", 1),
    ("setup.roles: {villager: 6, sheriff: 1, goon: 2}", 0),
    ("setup.roles: classic15, bots: lottery", 0),
])
def test_a_report_says_once_that_the_bots_flatter_a_town_of_power_roles(balanza, keys, times):
    balanza("run", balanza.write("a.yaml", f"{{game: mafia, games: 5, {keys}}}"), "--no-report")
    report = balanza("report", "results/a.h5", "--format", "markdown").stdout
    assert report.count("too high for people") == times
