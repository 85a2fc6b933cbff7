"""`find`, against the columns as h5py reads them."""

import shutil

import h5py
import numpy
import pytest

GAMES = 700
EXPERIMENT = f"""
game: mafia
games: {GAMES}
setup: {{roles: {{sheriff: 1, doctor: 1, villager: 4, mafioso: 1, jester: 1}}}}
bots: random
variants: {{plain town: {{setup: {{roles: {{villager: 6, mafioso: 1}}}}}}}}
"""


@pytest.fixture(scope="module")
def played(module_balanza):
    module_balanza.write("night.yaml", EXPERIMENT)
    for log in ("seats", "games", "totals"):
        module_balanza("run", "night.yaml", "--set", f"log={log}", "-o", f"{log}.h5", "--no-report")
    return module_balanza


def column(played, path, variant=0):
    with h5py.File(played.folder / "seats.h5") as file:
        data = file[f"variants/{variant}/{path}"]
        names = h5py.check_enum_dtype(data.dtype)
        if not names or path == "seats/won":
            return data[:]
        return numpy.vectorize({code: name for name, code in names.items()}.get)(data[:])


def find(played, *arguments):
    return [int(line) for line in played("find", *arguments).stdout.splitlines()]


def numbers(matches):
    assert 0 < matches.sum() < GAMES
    return numpy.flatnonzero(matches).tolist()


@pytest.mark.parametrize("log", ["seats", "games", "totals"])
def test_reading_and_playing_again_find_the_same_games(played, log):
    quick = (column(played, "games/outcome") == "mafia") & (column(played, "games/length") <= 5)
    assert find(played, f"{log}.h5", "--where", "outcome=Mafia", "--where", "length <= 5") == (
        numbers(quick)
    )
    jester = (column(played, "seats/role") == "jester") & (column(played, "seats/won") == 1)
    assert find(played, f"{log}.h5", "--where", "role=Bufón", "--where", "won=yes", "-j3") == (
        numbers(jester.any(axis=1))
    )


def test_variants_go_by_name_or_number(played):
    wanted = numbers(column(played, "games/outcome", variant=1) == "town")
    for variant in ("Plain Town", "1"):
        assert find(played, "totals.h5", "--where", "outcome=town", "--variant", variant) == wanted


def test_a_rule_is_found_in_as_many_games_as_were_counted(played):
    fired = played.json("report", "seats.h5")["variants"][0]["fired"]
    count, rule = min((seen["games"], rule) for rule, seen in fired.items() if seen["games"] > 20)
    found = find(played, "seats.h5", "--rule", rule)
    assert len(found) == count < GAMES and found[0] == fired[rule]["first_game"]
    assert rule in played.json("replay", "seats.h5", "--game", found[-1])["fired"]
    assert played.json("find", "totals.h5", "--rule", rule, "--limit", 3) == found[:3]
    town = set(numbers(column(played, "games/outcome") == "town"))
    assert find(played, "seats.h5", "--rule", rule, "--where", "outcome=town") == (
        [number for number in found if number in town]
    )


def test_no_match_is_no_error(played):
    done = played("find", "seats.h5", "--rule", "M-VETERAN", "--json")
    assert done.stdout == "[]\n" and "None of the 700 games" in done.stderr


@pytest.mark.parametrize("flags, part", [
    (["--where", "outcom=town"], "outcome"),
    (["--rule", "M-DOCTR"], "M-DOCTOR"),
    (["--variant", "plain twon"], "plain town"),
    (["--variant", "2"], "--variant"),
    (["--limit", "0"], "--limit"),
])
def test_mistakes_are_named(played, flags, part):
    done = played("find", "seats.h5", *flags, code=2)
    assert part in done.stderr and done.stdout == ""


def test_another_engine_is_owned_up_to_when_games_are_played_again(played):
    shutil.copy(played.folder / "games.h5", played.folder / "older.h5")
    with h5py.File(played.folder / "older.h5", "r+") as file:
        file.attrs.modify("engine", "0" * 16)
    assert played("find", "older.h5", "--where", "outcome=town").stderr == ""
    assert "as this build plays them" in played("find", "older.h5", "--where", "won=1").stderr
