"""Levels as designers draw them, and set-ups that must be refused."""

import json

import pytest

EMPTY = "." * 20
LEDGE = {20: "..F.......B.........", 21: ".=====..=====.......", 24: "P" + "." * 19}


def grid(rows):
    return "".join(rows.get(row, EMPTY) + "\n" for row in range(25))


def experiment(balanza, level, more=""):
    balanza.write("rooms/room.txt", level)
    return balanza.write("rooms/e.yaml", "game: fresa\nsetup: {level: room.txt%s}\n" % more)


def spawns(balanza, file):
    lines = balanza("replay", file, "--game", 0).stdout.splitlines()
    return [line.split("appears at ")[1].split(".")[0] for line in lines if "appears" in line]


def test_drawn_fresas_stand_at_the_middle_of_their_cells(balanza):
    file = experiment(balanza, grid(LEDGE))
    assert spawns(balanza, file) == ["50, 420", "210, 420"]
    assert "Fresa 2 takes the ball" in balanza("replay", file, "--game", 0).stdout


def test_a_count_deals_to_the_platforms_in_turn(balanza):
    file = balanza.write("e.yaml", "game: fresa\nsetup: {fresas: 7}\n")
    places = [tuple(map(int, place.split(", "))) for place in spawns(balanza, file)]
    spans = [(0, 140, 420), (260, 400, 420), (100, 300, 340), (0, 140, 260), (260, 400, 260),
             (100, 300, 180), (0, 140, 420)]
    assert len(places) == len(spans)
    for (x, y), (left, right, height) in zip(places, spans):
        assert left + 8 <= x <= right - 8 and y == height


def test_a_count_overrides_the_drawn_and_a_bare_room_deals_to_the_floor(balanza):
    assert len(spawns(balanza, experiment(balanza, grid(LEDGE), ", fresas: 5"))) == 5
    assert [place[-3:] for place in spawns(balanza, experiment(balanza, grid({})))] == ["500"] * 4


@pytest.mark.parametrize("save", [
    lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
    lambda text: text.encode("utf-16"),
    lambda text: ("# Habitación\n\n" + text.lower().replace("\n", "  # row\n  ")).encode(),
    lambda text: text.rstrip().encode(),
])
def test_a_level_reads_the_same_however_it_was_saved(balanza, save):
    file = experiment(balanza, "")
    (balanza.folder / "rooms/room.txt").write_bytes(save(grid(LEDGE)))
    assert spawns(balanza, file) == ["50, 420", "210, 420"]


def test_a_grid_may_be_written_in_the_experiment(balanza):
    block = "".join("    " + row + "\n" for row in grid(LEDGE).splitlines())
    file = balanza.write("e.yaml", "game: fresa\nsetup:\n  level: |\n" + block)
    assert spawns(balanza, file) == ["50, 420", "210, 420"]


def test_results_outlive_the_level_file(balanza):
    balanza("run", experiment(balanza, grid(LEDGE)), "-n", 20, "-o", "r.h5", "--no-report")
    (balanza.folder / "rooms/room.txt").unlink()
    assert spawns(balanza, "r.h5") == ["50, 420", "210, 420"]


@pytest.mark.parametrize("level, message", [
    (grid({3: "...x" + "." * 16}), "room.txt:4:4: `x` is no cell"),
    (grid({6: "." * 19}), "room.txt:7:1: a level's row has 20 cells, and this one has 19"),
    (grid({}) + EMPTY, "room.txt:26:1: a level has 25 rows, and this one has 26"),
    (grid({})[21:], "a level has 25 rows, and this one has 24"),
    (grid({9: "....F" + "." * 15}), "room.txt:10:5: this F stands on nothing"),
    (grid({24: "P.P" + "." * 17}), "room.txt:25:3: a level has one P"),
    (grid({24: "F" * 17 + "..."}), "room.txt:25:17: too many Fresas: the limit is 16"),
])
def test_a_malformed_level_is_refused_by_line(balanza, level, message):
    assert message in balanza("run", experiment(balanza, level), code=2).stderr


def test_a_fresa_out_of_reach_is_warned_of(balanza):
    file = experiment(balanza, grid({**LEDGE, 9: "....F" + "." * 15, 10: "=" * 20}))
    done = balanza("run", file, "-n", 10, "--json", "--no-report")
    assert "room.txt:10:5" in done.stderr and "cannot be reached" in done.stderr
    assert json.loads(done.stdout)["variants"][0]["outcomes"]["clear"]["count"] == 0


@pytest.mark.parametrize("level", ["classic", "corridor", "tower", "crossfire"])
def test_shipped_levels_can_be_cleared_and_give_no_warning(balanza, level):
    file = balanza.write("e.yaml", "{game: fresa, bots: perfect, setup: {level: %s}}" % level)
    done = balanza("run", file, "-n", 100, "--json", "--no-report")
    assert "reached" not in done.stderr
    assert json.loads(done.stdout)["variants"][0]["outcomes"]["clear"]["count"] > 90


@pytest.mark.parametrize("keys, message", [
    ("setup: {level: towr}", "tower"),
    ("setup: {level: gone.txt}", "gone.txt"),
    ("setup: {fresas: 17}", "16"),
    ("setup: {fresas: drawn}", "draws no Fresa"),
    ("rules: {walk: 17}", "lower rules.walk or rules.anger"),
    ("rules: {reload: 1, shot_speed: 2}", "60 shots could fly at once"),
])
def test_a_set_up_that_cannot_be_played_is_refused(balanza, keys, message):
    file = balanza.write("e.yaml", "game: fresa\n" + keys)
    assert message in balanza("run", file, code=2).stderr
