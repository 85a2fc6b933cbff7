"""The results format: its page, its totals against its rows, its fixtures and bad files."""

import json
import re
import shutil

import h5py
import numpy as np
import pytest

import stored

GAMES = ["mafia", "machiavelli", "fresa"]
CHANGES = {
    "mafia": "{setup: {roles: classic15}}",
    "machiavelli": "{setup: {scenario: italy1454_5}}",
    "fresa": "{setup: {fresas: 2}}",
}


@pytest.fixture(scope="module", params=GAMES)
def played(request, module_balanza):
    game = request.param
    games = 9000 if game == "mafia" else 300  # more than one chunk, once
    module_balanza.write(
        f"{game}.yaml",
        f"{{game: {game}, games: {games}, log: seats, variants: {{other: {CHANGES[game]}}}}}",
    )
    summary = module_balanza.json("run", f"{game}.yaml", "--no-report")
    with h5py.File(module_balanza.folder / f"results/{game}.h5") as file:
        yield file, summary


def ratio_sums(x, y):
    return [np.count_nonzero(y), x.sum(), y.sum(), x @ x, x @ y, y @ y]


def role_samples(variant, role):
    roles = variant["seats/role"]
    dealt = roles[()] == h5py.check_enum_dtype(roles.dtype).get(role, -1)
    return (dealt & (variant["seats/won"][()] == 1)).sum(axis=1), dealt.sum(axis=1)


def metric_samples(variant, metric):
    names = [column["name"] for column in stored.layout(variant)["columns"]]
    x = variant["games"][names[metric["column"]]][()].astype(np.int64)
    y = np.ones_like(x) if metric["over"] == -1 else variant["games"][names[metric["over"]]][()]
    present = (x != -1) & (y != -1)
    return x * present, y.astype(np.int64) * present


def test_totals_equal_a_recount_of_the_rows(played):
    file, summary = played
    for number, reported in enumerate(summary["variants"]):
        variant = file[f"variants/{number}"]
        layout, outcomes = stored.layout(variant), variant["games/outcome"]
        assert len(outcomes) == variant.attrs["games"] == reported["games"]
        for name, figures in reported["outcomes"].items():
            code = h5py.check_enum_dtype(outcomes.dtype)[name]
            assert (outcomes[()] == code).sum() == figures["count"]
            assert variant["totals/outcomes"][code] == figures["count"]
        for role, sums in zip(layout["roles"], stored.sums(variant["totals/roles"])):
            assert ratio_sums(*role_samples(variant, role["id"])) == sums
        for role, figures in reported["roles"].items():
            wins, seats = role_samples(variant, role)
            assert (wins.sum(), seats.sum()) == (figures["wins"], figures["seats"])
        for metric, sums in zip(layout["metrics"], stored.sums(variant["totals/metrics"])):
            assert ratio_sums(*metric_samples(variant, metric)) == sums
        length = variant["games/length"][()]
        assert reported["metrics"]["length"]["mean"] == pytest.approx(length.mean())


def test_paired_sums_equal_a_recount_of_the_rows(played):
    base, other = played[0]["variants/0"], played[0]["variants/1"]
    layout = stored.layout(other)
    base_codes = h5py.check_enum_dtype(base["games/outcome"].dtype)
    for code, outcome in enumerate(layout["outcomes"]):
        in_base = base["games/outcome"][()] == base_codes.get(outcome["id"], -1)
        both = in_base & (other["games/outcome"][()] == code)
        assert both.sum() == other["totals/paired_outcomes"][code]
    for role, sums in zip(layout["roles"], stored.sums(other["totals/paired_roles"])):
        (x, y), (base_x, base_y) = role_samples(other, role["id"]), role_samples(base, role["id"])
        assert [x @ base_x, x @ base_y, y @ base_x, y @ base_y] == sums


def table_rows(page, heading):
    section = page.split(f"## {heading}\n")[1].split("\n## ")[0]
    return [line.strip("| ").split(" | ") for line in section.splitlines() if line[:3] == "| `"]


def general(path):
    return re.sub(r"(games|seats)/\w+", r"\1/COLUMN", re.sub(r"variants/\d+", "variants/K", path))


def test_the_page_lists_what_a_file_holds(played, balanza):
    file = played[0]
    page = (balanza.root / "docs/results-format.md").read_text()
    held = {("/", key) for key in file.attrs}

    def note(name, item):
        held.update((general(f"/{name}"), key) for key in item.attrs)
        if isinstance(item, h5py.Dataset):
            held.add((general(f"/{name}"),))

    file.visititems(note)
    rows = [(row[:2], row[2]) for row in table_rows(page, "Attributes")]
    rows += [(row[:1], row[2]) for row in table_rows(page, "Datasets")]
    listed = {tuple(cell.strip("`") for cell in key): text for key, text in rows}
    assert held <= set(listed)
    assert {key for key, text in listed.items() if not text.startswith("Optional")} <= held
    layout_keys = re.findall(r"\w+", " ".join(row[0] for row in table_rows(page, "The layout")))
    assert set(stored.layout(file["variants/0"])) <= set(layout_keys)
    assert (file.attrs["format"], file.attrs["format_version"]) == ("balanza", 1)
    assert file["variants/0/games/length"].chunks == (8192,)
    assert json.loads(file["experiment"][()])["game"] == file.attrs["game"]


# These come of the statistics, which a later release may correct, and not of what was stored.
WORKED_OUT = {"low", "high", "target_intervals", "target_more_games", "more_games", "p_value"}


def assert_keeps(old, new, path=""):
    """Later releases may add keys, but keep every old one and its value."""
    if isinstance(old, dict):
        for key, value in old.items():
            assert key in new, f"{path}.{key}"
            if key not in WORKED_OUT:
                assert_keeps(value, new[key], f"{path}.{key}")
    elif isinstance(old, list):
        assert len(old) == len(new), path
        for index, value in enumerate(old):
            assert_keeps(value, new[index], f"{path}[{index}]")
    else:
        assert new == (pytest.approx(old) if isinstance(old, float) else old), path


@pytest.mark.parametrize("game", [*GAMES, "defined_role", "diplomacy", "walled_room", "trained"])
def test_a_format_1_file_still_opens(balanza, game):
    """Never rewrite these files: they stand for what users have stored."""
    fixture = balanza.root / f"tests/store/format1/{game}.h5"
    then = json.loads(fixture.with_suffix(".json").read_text())
    assert_keeps(then, balanza.json("report", fixture))
    assert "<svg" in balanza("report", fixture, "--format", "html").stdout
    with h5py.File(fixture) as file:
        lengths = file["variants/0/games/length"][()]
    found = balanza("find", fixture, "--where", f"length={lengths[0]}").stdout.split()
    assert list(map(int, found)) == list(np.flatnonzero(lengths == lengths[0]))
    balanza.write("again.yaml", balanza("report", fixture, "--format", "experiment").stdout)
    balanza("run", "again.yaml", "-n", 2, "--no-report")


@pytest.mark.parametrize("game", GAMES)
def test_an_unfinished_run_of_release_1_is_reported_and_left_alone(balanza, game):
    shutil.copytree(balanza.root / "tests/store/format1/unfinished", balanza.folder / "old")
    before = {path: path.read_bytes() for path in balanza.folder.glob("old/*.parts/*")}
    summary = balanza.json("report", f"old/{game}.h5")
    assert_keeps(json.loads((balanza.folder / f"old/{game}.json").read_text()), summary)
    assert summary["stopped"] == "unfinished"
    assert "<svg" in balanza("report", f"old/{game}.h5", "--format", "html").stdout
    refused = balanza("run", f"old/{game}.yaml", "-n", "100M", "-o", f"old/{game}.h5", code=2)
    assert "only the release that began it can finish it: balanza 1.0.0" in refused.stderr
    assert before == {path: path.read_bytes() for path in balanza.folder.glob("old/*.parts/*")}


@pytest.fixture
def copy(balanza):
    return shutil.copy(balanza.root / "tests/store/format1/mafia.h5", balanza.folder / "a.h5")


def one_line_error(balanza, *command):
    message = balanza(*(command or ["report"]), "a.h5", code=2).stderr
    assert message.startswith("a.h5: ") and message.count("\n") == 1
    return message


def test_files_that_are_not_ours_get_one_line(balanza, copy):
    with h5py.File(copy, "r+") as file:
        file.attrs["format_version"] = 2
    assert "newer format version 2" in one_line_error(balanza)
    copy.write_bytes(copy.read_bytes()[:5000])
    assert "truncated" in one_line_error(balanza)
    h5py.File(copy, "w").close()
    assert "not a balanza results file" in one_line_error(balanza)
    copy.write_text("game: mafia")
    assert "not a balanza results file" in one_line_error(balanza)
    copy.unlink()
    assert "No such file" in one_line_error(balanza)


def test_totals_that_do_not_add_up_are_refused(balanza, copy):
    with h5py.File(copy, "r+") as file:
        file["variants/0/totals/outcomes"][0] += 1
    assert "damaged" in one_line_error(balanza)


def test_a_layout_that_points_outside_itself_is_refused(balanza, copy):
    with h5py.File(copy, "r+") as file:
        layout = stored.layout(file["variants/0"])
        layout["metrics"][0]["column"] = 10**6
        file["variants/0/totals/layout"][()] = json.dumps(layout)
        file["variants/0/totals/layout"].attrs.pop("checksum", None)
    assert "damaged" in one_line_error(balanza)


def test_a_cell_that_names_nothing_is_refused(balanza, copy):
    with h5py.File(copy, "r+") as file:
        file["variants/0/games/outcome"][3] = 200
    assert "damaged" in one_line_error(balanza, "find", "--where", "outcome=town")


@pytest.fixture
def fresh(balanza):
    balanza.write("a.yaml", "{game: mafia, games: 50, targets: {town: [45%, 55%]}}")
    summary = balanza.json("run", "a.yaml", "-o", "a.h5", "--no-report")
    return balanza.folder / "a.h5", summary


def test_damaged_text_is_refused(balanza, fresh):
    path, summary = fresh
    whole = path.read_bytes()
    digest = summary["variants"][0]["digest"].encode()
    for old, new in [(b"0.45", b"0.44"), (b'"id":"draw"', b'"id":"drew"'),
                     (b'"M-DOCTOR"', b'"M-DOCTOS"'), (digest, digest[::-1])]:
        assert old in whole
        path.write_bytes(whole.replace(old, new))
        assert "damaged" in one_line_error(balanza)


def test_a_damaged_size_in_the_heap_of_texts_is_refused(balanza, fresh):
    path = fresh[0]
    whole = path.read_bytes()
    heap = whole.index(b"GCOL")
    for size_field in (heap + 8, heap + 24):  # of the collection, and of its first text
        for byte in (2, 3, 7):
            damaged = bytearray(whole)
            damaged[size_field + byte] ^= 0x40
            path.write_bytes(damaged)
            assert "damaged" in one_line_error(balanza)


@pytest.mark.plain_build
def test_a_damaged_object_gets_one_line_and_none_from_hdf5(balanza, fresh):
    whole = fresh[0].read_bytes()
    for header in list(re.finditer(b"OHDR", whole))[:8]:
        damaged = bytearray(whole)
        damaged[header.start() + 20] ^= 0xFF
        fresh[0].write_bytes(damaged)
        assert "damaged" in one_line_error(balanza)


def test_a_file_with_a_readers_own_notes_still_opens(balanza, fresh):
    with h5py.File(fresh[0], "r+") as file:
        file.attrs["notes"] = "Shown on Friday"
    assert balanza.json("report", "a.h5") == fresh[1]
