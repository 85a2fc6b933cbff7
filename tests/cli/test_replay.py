"""`replay` as text and JSON."""

import shutil

import h5py
import pytest


@pytest.fixture(scope="module", params=["mafia", "machiavelli", "fresa"])
def played(module_balanza, request):
    module_balanza.write("game.yaml", f"{{game: {request.param}, games: 6, seed: 9}}")
    module_balanza("run", "game.yaml", "-o", "rows.h5", "--force", "--no-report")
    return module_balanza


def test_a_game_matches_its_row_and_its_experiment(played):
    stored = played.json("replay", "rows.h5", "--game", 5)
    assert (stored["verified"], stored["differences"], stored["violation"]) == (True, [], None)
    with h5py.File(played.folder / "rows.h5") as file:
        assert stored["length"] == file["variants/0/games/length"][5]
    assert played.json("replay", "game.yaml", "--game", 5) == {**stored, "verified": None}
    reseeded = played.json("replay", "game.yaml", "--game", 5, "--seed", 10)
    assert reseeded["events"] != stored["events"]


def test_the_text_tells_every_event_in_either_language(played):
    texts = []
    for language, verdict in (("en", "Verified"), ("es", "Verificada")):
        arguments = ("replay", "rows.h5", "--game", 2, "--lang", language)
        texts.append(played(*arguments).stdout)
        events = played.json(*arguments)["events"]
        assert all(event["text"] in texts[-1] for event in events)
        assert all(f"[{event['rule']}]" in texts[-1] for event in events if event["rule"])
        assert texts[-1].splitlines()[-1].startswith(verdict)
    assert texts[0].count("\n") == texts[1].count("\n")


def test_a_game_that_differs_from_its_row_says_so(played):
    shutil.copy(played.folder / "rows.h5", played.folder / "altered.h5")
    with h5py.File(played.folder / "altered.h5", "r+") as file:
        file["variants/0/games/length"][3] -= 1
    done = played("replay", "altered.h5", "--game", 3)
    assert "plays the game differently" in done.stdout and "differently" in done.stderr
    replay = played.json("replay", "altered.h5", "--game", 3)
    length = replay["length"]
    assert replay["verified"] is False
    assert replay["differences"] == [
        {"column": "length", "seat": None, "stored": length - 1, "played": length}
    ]


def test_a_game_with_no_row_says_so(balanza):
    balanza.write("bare.yaml", "{game: mafia, games: 3, log: totals}")
    balanza("run", "bare.yaml", "--no-report")
    done = balanza("replay", "results/bare.h5", "--game", 2)
    assert "no row is stored" in done.stdout and done.stderr == ""
    with h5py.File(balanza.folder / "results/bare.h5", "r+") as file:
        file.attrs.modify("engine", "0" * 16)
    assert "another engine" in balanza("replay", "results/bare.h5", "--game", 2).stderr


@pytest.mark.parametrize("arguments, part", [
    (["missing.yaml"], "missing.yaml"),
    (["missing.h5"], "missing.h5"),
    (["."], "directory"),
    (["any.yaml", "--set", "rules.bulets=2"], "bullets"),
    (["any.yaml", "--variant", "other"], "base"),
    (["any.yaml", "-o", "any.yaml"], "its own input"),
])
def test_an_input_that_is_refused_is_named(balanza, arguments, part):
    balanza.write("any.yaml", "game: mafia")
    assert part in balanza("replay", *arguments, "--game", 0, code=2).stderr


@pytest.mark.parametrize("flags, part", [
    ([], "--game"),
    (["--game", 3], "games 0 to 2"),
    (["--game", "-1"], "--game"),
    (["--game", 0, "--format", "csv"], "format"),
    (["--game", 0, "--format", "html", "--json"], "--json"),
    (["--game", 0, "--seed", 2], "experiment file"),
    (["--game", 0, "-o", "few.h5"], "not written over"),
])
def test_mistakes_are_named(balanza, flags, part):
    balanza.write("few.yaml", "{game: mafia, games: 3}")
    balanza("run", "few.yaml", "-o", "few.h5", "--no-report")
    assert part in balanza("replay", "few.h5", *flags, code=2).stderr
    assert balanza.json("replay", "few.h5", "--game", 0)["verified"]
