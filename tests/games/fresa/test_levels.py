"""Levels as designers draw them, and set-ups that must be refused."""

import json

import pytest

EMPTY = "." * 20
HASH = "# starts a comment, so it draws no wall. For a solid block, draw X"
LEDGE = {20: "..F.......B.........", 21: ".=====..=====.......", 24: "P" + "." * 19}


def grid(rows):
    return "".join(rows.get(row, EMPTY) + "\n" for row in range(25))


def experiment(balanza, level, more=""):
    balanza.write("rooms/room.txt", level)
    return balanza.write("rooms/e.yaml", "game: fresa\nsetup: {level: room.txt%s}\n" % more)


def spawns(balanza, file):
    lines = balanza("replay", file, "--game", 0).stdout.splitlines()
    return [line.split("appears at ")[1].split(".")[0] for line in lines if "appears" in line]


def clears(balanza, file):
    done = balanza("run", file, "-n", 10, "--set", "bots=perfect", "--json", "--no-report",
                   "--force")
    return json.loads(done.stdout)["variants"][0]["outcomes"]["clear"]["count"]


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
    (grid({3: "...o" + "." * 16}), "room.txt:4:4: `o` is no cell"),
    (grid({6: "." * 19}), "room.txt:7:1: this level's first row has 20 cells, and this one has 19"),
    ("." * 65 + "\n", "room.txt:1:1: a level's row has 8 to 64 cells, and this one has 65"),
    (".......\n" * 8, "room.txt:1:1: a level's row has 8 to 64 cells, and this one has 7"),
    ((EMPTY + "\n") * 65, "room.txt:65:1: a level has 8 to 64 rows, and this one has 65"),
    ((EMPTY + "\n") * 7, "a level has 8 to 64 rows, and this one has 7"),
    ("XXXXXXXX\n" * 8, "all blocks"),
    (grid({24: "..P.......#......F.."}), "room.txt:25:11: " + "this row ends early: " + HASH),
    ("#........#\n" * 9, "room.txt:1:1: " + HASH),
    (grid({24: "P.P" + "." * 17}), "room.txt:25:3: a level has one P"),
    (grid({24: "F" * 17 + "..."}), "room.txt:25:17: too many Fresas: the limit is 16"),
])
def test_a_malformed_level_is_refused_by_line(balanza, level, message):
    assert message in balanza("run", experiment(balanza, level), code=2).stderr


def warnings(balanza, level):
    return balanza("run", experiment(balanza, level), "-n", 2, "--no-report", "--force").stderr


def test_what_was_plainly_meant_as_a_wall_is_spoken_of(balanza):
    column = {row: "..........=........." for row in (22, 23, 24)}
    assert "room.txt:23:11: the column of = " in warnings(balanza, grid(column))
    assert "draw X" in warnings(balanza, grid(column))
    assert "room.txt:26:1: " + HASH in warnings(balanza, grid(LEDGE) + "#" * 20)
    assert HASH in warnings(balanza, ".........#\n" * 9)
    assert "warning" not in warnings(balanza, "## A room.\n" + grid({**LEDGE, 0: EMPTY + " # top"}))


@pytest.mark.parametrize("columns, rows", [(8, 8), (64, 8), (8, 64), (64, 64)])
def test_a_room_may_be_any_size(balanza, columns, rows):
    level = ("." * columns + "\n") * (rows - 1) + "P" + "." * (columns - 2) + "F\n"
    file = experiment(balanza, level)
    assert spawns(balanza, file) == [f"{columns * 20 - 10}, {rows * 20}"]
    assert clears(balanza, file) == 10


def test_what_is_drawn_in_the_air_falls(balanza):
    file = experiment(balanza, grid({**LEDGE, 3: "..F..............P..", 24: EMPTY}))
    assert spawns(balanza, file)[0] == "50, 420"
    # From y 80 it falls 0, 1, ... 12 px, which is 78 in 13 ticks, and 342 more in 29.
    told = balanza("replay", file, "--game", 0).stdout
    assert "Tick 42: the player lands at 350, 500" in told


def test_a_solid_floor_is_the_floor_and_the_start_is_on_it(balanza):
    file = experiment(balanza, grid({21: "....====" + "." * 12, 24: "X" * 20}), ", fresas: 2")
    assert [place[-3:] for place in spawns(balanza, file)] == ["420"] * 2
    assert clears(balanza, file) == 10


def test_a_wall_from_floor_to_ceiling_cannot_be_jumped(balanza):
    level = "....X...\n" * 7 + "P...X..F\n"
    balanza.write("room.txt", level)
    file = balanza.write("e.yaml", "{game: fresa, setup: {level: room.txt}, rules: {jump: 40}}")
    assert "cannot be reached" in warnings(balanza, level)
    assert clears(balanza, file) == 0


def test_two_pits_with_no_way_back_are_warned_of(balanza):
    level = "....P...\n" + "....X...\n" * 7 + "F...X..F\n"
    assert "takes losing a life" in warnings(balanza, level)


def test_a_fresa_out_of_reach_is_warned_of(balanza):
    file = experiment(balanza, grid({**LEDGE, 9: "....F" + "." * 15, 10: "=" * 20}))
    done = balanza("run", file, "-n", 10, "--json", "--no-report")
    assert "room.txt:10:5" in done.stderr and "cannot be reached" in done.stderr
    assert json.loads(done.stdout)["variants"][0]["outcomes"]["clear"]["count"] == 0


@pytest.mark.parametrize("level", [
    "classic", "corridor", "tower", "crossfire", "bunker", "chimney", "warren", "gallery"])
def test_perfect_clears_each_shipped_level_untouched_by_bodies(balanza, level):
    file = balanza.write("e.yaml", "{game: fresa, bots: perfect, setup: {level: %s}}" % level)
    done = balanza("run", file, "-n", 200, "--json", "--no-report")
    base = json.loads(done.stdout)["variants"][0]
    assert "warning" not in done.stderr
    assert base["outcomes"]["clear"]["count"] == 200
    assert base["metrics"]["lost_to_body"]["mean"] < 0.05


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
