"""Every game still plays its stored playthrough, word for word.

A change to rules, bots or sentences shows here as a difference to read. Once it is what you meant,
rewrite the files with `python3 tests/conformance/test_playthroughs.py`.
"""

import json
import os
import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parent / "playthroughs"
PROGRAM = os.environ.get("BALANZA", FOLDER.parents[2] / "build/balanza")


def run(*arguments, text=None):
    return subprocess.run(
        [PROGRAM, *arguments], input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def playthroughs():
    """Game 0 of each game's default experiment, by the name of its file."""
    games = [game["name"] for game in json.loads(run("describe", "--json"))["games"]]
    return {
        f"{game}.txt": run("replay", "/dev/stdin", "--game", "0", text=f"game: {game}\n")
        for game in games
    }


def test_every_game_plays_its_stored_playthrough():
    played = playthroughs()
    assert sorted(played) == sorted(path.name for path in FOLDER.iterdir())
    for name, story in played.items():
        assert story.splitlines() == (FOLDER / name).read_text("utf-8").splitlines(), __doc__


if __name__ == "__main__":
    for name, story in playthroughs().items():
        (FOLDER / name).write_text(story, "utf-8")
