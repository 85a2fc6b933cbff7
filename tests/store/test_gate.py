"""No command loses a user's file, and each output is what its name says."""

import os
import shutil
import stat

import h5py
import pytest

EXPERIMENT = "game: mafia\ngames: 50\nbots: lottery\n"
TUNING = EXPERIMENT + """setup: {roles: {villager: 5, goon: 1}}
targets: {town: [40%, 60%]}
tune: {vary: {setup.roles.villager: [3, 9]}, budget: 4k}
"""
INPUTS = {
    "e2.yaml": EXPERIMENT,
    "broken.yaml": "game: [",
    "experiment.txt": "# Mine\ntitle: Plan\ngame: mafia\n",
    "capitals.txt": "Game: mafia\n",
    "spaced": "game : mafia\n",
    "seeds.yaml": "Title: Try seed 2 again\nGame: mafia\n",
    "semillas.txt": "game: mafia\nTitle: Con la semilla 2\n",
    "cases.json": '[{"game": "mafia", "steps": []}]',
    "cases.txt": '{"game": "mafia", "steps": []}\n{"game": "mafia", "steps": []}\n',
    "island": "powers: [a, b]\nprovinces:\n  A: {}\n",
    "room.txt": "# A room\n" + ("." * 20 + "\n") * 24 + "P" + "." * 19 + "\n",
    "room.xml": '<?xml version="1.0"?>\n<map/>\n',
}


@pytest.fixture(autouse=True)
def results(balanza):
    balanza.write("e.yaml", EXPERIMENT)
    balanza("run", "e.yaml", "-o", "a.h5")


def files(balanza):
    return {path: path.read_bytes() for path in balanza.folder.rglob("*") if path.is_file()}


def refused(balanza, *arguments):
    """The message of a command that must exit 2 and change nothing."""
    before = files(balanza)
    done = balanza(*arguments, code=2)
    assert files(balanza) == before
    return done.stderr


@pytest.mark.parametrize("command", [["report"], ["replay", "--game", 1]])
@pytest.mark.parametrize("name", INPUTS)
def test_an_input_is_replaced_only_by_force(balanza, command, name):
    balanza.write(name, INPUTS[name])
    arguments = [*command, "a.h5", "--format", "text", "-o", name]
    assert "--force" in refused(balanza, *arguments)
    balanza(*arguments, "--force")
    assert (balanza.folder / name).read_text() == balanza(*command, "a.h5").stdout


@pytest.mark.parametrize("name", ["b.h5", "b.dat", "link.txt"])
def test_results_are_not_replaced_by_a_report(balanza, name):
    balanza("run", "e.yaml", "-o", "b.h5")
    shutil.copy(balanza.folder / "b.h5", balanza.folder / "b.dat")
    os.symlink("b.h5", balanza.folder / "link.txt")
    assert "results" in refused(balanza, "report", "a.h5", "-o", name)


@pytest.mark.parametrize("name", ["first.dat", "second.dat"])
def test_not_even_force_writes_a_comparison_over_either_run(balanza, name):
    for copy in ("first.dat", "second.dat"):
        shutil.copy(balanza.folder / "a.h5", balanza.folder / copy)
    assert "itself" in refused(balanza, "compare", "first.dat", "second.dat", "-o", name, "--force")


def test_an_experiment_is_not_replaced_by_another(balanza):
    assert "--force" in refused(balanza, "report", "a.h5", "-o", "e.yaml")
    assert "--force" in refused(balanza, "init", "mafia", "e.yaml")
    for _ in range(2):  # Writing the same again replaces nothing.
        balanza("report", "a.h5", "-o", "again.yaml")


@pytest.mark.parametrize("ending", ["txt", "md", "html", "json", "csv"])
def test_a_report_replaces_an_earlier_one_and_keeps_its_mode(balanza, ending):
    path = balanza.folder / f"r.{ending}"
    path.touch(0o600)
    balanza("run", "e.yaml", "-o", "b.h5", "--set", "title=[game: over]", "--seed", 2)
    balanza("report", "b.h5", "-o", path)
    earlier = path.read_bytes()
    balanza("report", "a.h5", "-o", path)
    assert path.read_bytes() != earlier and stat.S_IMODE(path.stat().st_mode) == 0o600
    path.chmod(0o400)
    assert "read-only" in refused(balanza, "report", "b.h5", "-o", path)


def test_extended_results_keep_their_mode_unless_read_only(balanza):
    path = balanza.folder / "a.h5"
    path.chmod(0o640)
    balanza("run", "e.yaml", "-o", "a.h5", "-n", 60)
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    path.chmod(0o440)
    assert "read-only" in refused(balanza, "run", "e.yaml", "-o", "a.h5", "-n", 70)


def test_a_page_that_is_not_ours_stops_a_run_before_it_plays(balanza):
    for shard in (1, 2):
        balanza("run", "e.yaml", "--shard", f"{shard}/2", "-o", f"s{shard}.h5")
    balanza.write("notes.html", "<p>Mine</p>")
    for command in (["run", "e.yaml"], ["merge", "s1.h5", "s2.h5"]):
        assert "notes.html" in refused(balanza, *command, "-o", "notes.h5")
    balanza("run", "e.yaml", "-o", "notes.h5", "--no-report", "--force")
    assert (balanza.folder / "notes.html").read_text() == "<p>Mine</p>"


def test_an_edited_page_is_kept_and_a_stale_one_is_not(balanza):
    page = balanza.folder / "a.html"
    balanza("run", "e.yaml", "-o", "a.h5", "--no-report")
    assert page.exists()
    balanza("run", "e.yaml", "-o", "a.h5", "-n", 60, "--no-report")
    assert not page.exists()
    page.write_text(balanza("report", "a.h5", "--format", "html").stdout)
    balanza("run", "e.yaml", "-o", "a.h5", "-n", 70)
    page.write_text(page.read_text() + "My notes")
    assert "edited" in refused(balanza, "run", "e.yaml", "-o", "a.h5", "-n", 80)
    warned = balanza("run", "e.yaml", "-o", "a.h5", "-n", 80, "--no-report").stderr
    assert "earlier results" in warned and page.read_text().endswith("My notes")


def test_a_search_replaces_only_its_own_unchanged_answer(balanza):
    balanza.write("t.yaml", TUNING)
    best = balanza.folder / "t.best.yaml"
    best.write_text("# Mine\n" + EXPERIMENT)
    assert "t.best.yaml" in refused(balanza, "tune", "t.yaml", "-o", "t.h5")
    best.unlink()
    for seed in (1, 2):
        balanza("tune", "t.yaml", "-o", "t.h5", "--seed", seed)
        assert f"seed: {seed}" in best.read_text()
        (balanza.folder / "t.h5").rename(balanza.folder / "moved.h5")
    best.write_text(best.read_text().replace("seed: 2", "seed: 9"))
    assert "edited" in refused(balanza, "tune", "t.yaml", "-o", "t.h5")


def test_a_larger_search_leaves_a_read_only_one_alone(balanza):
    balanza.write("t.yaml", TUNING)
    path = balanza.folder / "t.h5"
    path.touch()  # An empty file only keeps the place.
    balanza("tune", "t.yaml", "-o", path)
    larger = ["tune", "t.yaml", "-o", path, "--set", "tune.budget=5k"]
    path.chmod(0o444)
    assert "read-only" in refused(balanza, *larger)
    path.chmod(0o644)
    assert balanza.json(*larger)["search"]["budget"] == 5000


def test_an_export_keeps_an_edited_case(balanza):
    arguments = ["audit", "e.yaml", "-n", 3, "--export", "cases"]
    balanza(*arguments)
    case = sorted((balanza.folder / "cases").iterdir())[0]
    case.write_text(case.read_text() + "# Checked\n")
    assert case.name in refused(balanza, *arguments)
    balanza(*arguments, "--force")
    assert "# Checked" not in case.read_text()


@pytest.mark.parametrize("name, form", [
    ("r.htm", "html"), ("r.markdown", "markdown"), ("R.MD", "markdown"), ("r.yaml", "experiment"),
    ("r.yml", "experiment"), ("r.log", "text"),
])
def test_an_ending_picks_its_format(balanza, name, form):
    balanza("report", "a.h5", "-o", name)
    assert (balanza.folder / name).read_text() == balanza("report", "a.h5", "--format", form).stdout


@pytest.mark.parametrize("arguments, cause", [
    (["run", "e.yaml", "-o", "out.html"], "FILE.h5"),
    (["run", "e.yaml", "-o", "e.yaml", "--force"], "FILE.h5"),
    (["run", "e.yaml", "-o", "--force"], "-o needs a value"),
    (["run", "e.yaml", "--output", "-q"], "--output needs a value"),
    (["run", "e.yaml", "-o", "out.xlsx"], "FILE.h5"),
    (["report", "a.h5", "-o", "new.h5"], "ending"),
    (["report", "a.h5", "-o", "r.pdf"], "cannot be written as pdf"),
    (["report", "a.h5", "-o", "r.XLSX"], "cannot be written as XLSX"),
    (["replay", "a.h5", "--game", 0, "-o", "r.csv"], "csv"),
])
def test_a_misleading_name_is_refused(balanza, arguments, cause):
    assert cause in refused(balanza, *arguments)


@pytest.mark.parametrize("typed, title", [
    *((text, text) for text in ["Plan #2", "#2", "Plan: two", "[draft] one", "*new* & improved",
                                "'Twas night", '"A" or "B"', "- 1", "50% more"]),
    ('"Plan #2"', "Plan #2"), ("null", None),
])
def test_set_keeps_a_title_whole(balanza, typed, title):
    assert balanza.json("run", "e.yaml", "--set", f"title={typed}")["title"] == title


def test_set_cuts_no_other_value_short(balanza):
    assert "2 #3" in refused(balanza, "run", "e.yaml", "--set", "rules.bullets=2 #3")


@pytest.mark.parametrize("command", [
    ["report", "a.h5"], ["find", "a.h5"], ["replay", "a.h5", "--game", 0],
    ["run", "e.yaml", "-o", "a.h5"], ["run", "e.yaml", "-o", "a.h5", "--force"],
])
@pytest.mark.parametrize("locking", [True, False])
def test_a_file_that_h5py_is_writing_is_in_use(balanza, command, locking):
    with h5py.File(balanza.folder / "a.h5", "r+", locking=locking):
        message = refused(balanza, *command)
    assert "in use" in message and "--force" not in message and "damaged" not in message
    balanza(*command)
