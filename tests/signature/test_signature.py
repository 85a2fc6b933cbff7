"""Every game still plays as its committed signature and playthrough say.

The signature is a line for each workload in GAME.workloads.yaml: the digest of its games' rows, and
a hash of how often each rule fired. The playthrough is game 0 of the default experiment, in words.
A change that should not alter play leaves both alone. After one that should, read the difference
and keep it: `make signature`, or `make signature GAMES=fresa`.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import yaml

FOLDER = Path(__file__).resolve().parent
PROGRAM = Path(os.environ.get("BALANZA", FOLDER.parents[1] / "build/balanza")).resolve()
GAMES = sorted(path.name.split(".")[0] for path in FOLDER.glob("*.workloads.yaml"))


def run(*arguments, text=None):
    return subprocess.run(
        [PROGRAM, *arguments], input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def variants_of(experiment, chaos):
    with tempfile.TemporaryDirectory() as folder:
        command = ["audit", "--chaos"] if chaos else ["run", "--no-report", "-o", f"{folder}/r.h5"]
        summary = run(*command, "/dev/stdin", "--json", text=json.dumps(experiment))
    return json.loads(summary)["variants"]


def signature(game):
    workloads = yaml.safe_load((FOLDER / f"{game}.workloads.yaml").read_text("utf-8"))
    lines = []
    for name, workload in workloads.items():
        chaos = workload.pop("chaos", False)
        for variant in variants_of({"game": game, "log": "totals", **workload}, chaos):
            fired = {key: seen["games"] for key, seen in variant["fired"].items() if seen["games"]}
            rules = hashlib.sha256(json.dumps(fired, sort_keys=True).encode()).hexdigest()[:8]
            lines.append(f"{variant['digest']} {rules} {name}: {variant['name']}\n")
    return "".join(lines)


def playthrough(game):
    return run("replay", "/dev/stdin", "--game", "0", text=f"game: {game}\n")


def test_every_game_has_workloads():
    assert GAMES == sorted(game["name"] for game in json.loads(run("describe", "--json"))["games"])


@pytest.mark.parametrize("make", [signature, playthrough])
@pytest.mark.parametrize("game", GAMES)
def test_play_is_as_committed(game, make):
    committed = (FOLDER / f"{game}.{make.__name__}.txt").read_text("utf-8")
    assert make(game).splitlines() == committed.splitlines(), __doc__


if __name__ == "__main__":
    for game in sys.argv[1:] or GAMES:
        for make in (signature, playthrough):
            (FOLDER / f"{game}.{make.__name__}.txt").write_text(make(game), "utf-8")
