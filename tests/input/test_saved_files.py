"""Whole files as people save them, and the limits, through the program."""

import json
import resource
from pathlib import Path

import pytest
import yaml

TIDY = """game: mafia
games: 200
setup: {roles: {villager: 5, jester: 1, serial_killer: 1, goon: 2}}
rules: {day1_vote: true}
bots: {jester: {noise: 45%}}
targets: {town: [0.45, 0.55]}
"""
TYPED = """Game: Mafia
GAMES: 0,2k
Setup:
  Roles: {Aldeano: 5, BUFÓN: 1, asesino en serie: 1, Goon: 2}
Rules: {Day1-Vote: Sí}
Bots: {bufon: {Noise: 45 %}}
Targets:
  Town:
    Min: 0,45
    Max: 55 %
"""


def play(balanza, name):
    return balanza.json("run", name, "--no-report", "--force")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_an_experiment_means_the_same_however_it_is_saved(balanza, encoding):
    (balanza.folder / "typed.yaml").write_bytes(TYPED.replace("\n", "\r\n").encode(encoding))
    tidy = balanza.write("tidy.json", json.dumps(yaml.safe_load(TIDY), indent="\t"))
    assert play(balanza, "typed.yaml")["variants"] == play(balanza, tidy)["variants"]


@pytest.mark.parametrize("text", [
    '\t{"game": "mafia", "games": 20, "title": "a/b"}',
    '{"game"\n:\n"mafia", "games"\r\n\t: 20, "title": "\\u0061\\/b"}',
])
def test_any_valid_json_is_read(balanza, text):
    plain = balanza.write("plain.yaml", "{game: mafia, games: 20, title: a/b}")
    assert play(balanza, balanza.write("e.json", text)) == play(balanza, plain)


@pytest.mark.parametrize("length", [500, 501, 1100])
def test_a_name_is_read_back_or_refused_at_once(balanza, length):
    name = "p" * length
    board = next((balanza.root / "tests/fuzz/seeds/map").iterdir()).read_text()
    power = next(iter(yaml.safe_load(board)["powers"]))
    text = json.dumps(yaml.safe_load(board))
    balanza.write("board.json", text.replace(f'"{power}"', f'"{name}"'))
    balanza.write("e.yaml", "{game: machiavelli, games: 5, setup: {map: board.json}}")
    if length > 500:
        assert "500" in balanza("run", "e.yaml", code=2).stderr
    else:
        summary = play(balanza, "e.yaml")
        assert name in summary["variants"][0]["outcomes"]
        assert balanza.json("report", "results/e.h5") == summary


@pytest.mark.parametrize("game, key", [("machiavelli", "map"), ("fresa", "level")])
def test_so_does_a_map_or_a_level(balanza, game, key):
    text = next((balanza.root / "tests/fuzz/seeds" / key).iterdir()).read_text()
    name = balanza.write("in/e.yaml", f"{{game: {game}, games: 20, setup: {{{key}: board.txt}}}}")
    digests = set()
    for encoding, line_end in [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")]:
        (balanza.folder / "in/board.txt").write_bytes(text.replace("\n", line_end).encode(encoding))
        digests.add(play(balanza, name)["variants"][0]["digest"])
    assert len(digests) == 1


def limit_memory():
    resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))


ALIASES = "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i}, ' * 9}]\n" for i in range(20))
OVER_LIMIT = {
    "size": ("#" * (16 << 20), "16 MiB"),
    "depth": ("title: " + "[" * 1_000_000, "32 levels"),
    "aliases": ("a0: &a0 [x]\n" + ALIASES, "16 MiB"),
    "range": ("sweep: {rules.bullets: {min: 0, max: 1e15}}", "4096"),
    "variants": ("variants:\n" + "".join(f"  v{i}: {{}}\n" for i in range(4096)), "4096"),
    "seats": ("setup: {roles: {villager: 2000000000, goon: 1}}", "32"),
}


@pytest.mark.parametrize("limit", OVER_LIMIT)
def test_a_limit_is_refused_by_name_in_little_memory(balanza, limit):
    text, cause = OVER_LIMIT[limit]
    # A sanitizer reserves terabytes of address space.
    limiter = None if b"__asan_init" in Path(balanza.program).read_bytes() else limit_memory
    name = balanza.write("big.yaml", "game: mafia\n" + text)
    assert cause in balanza("run", name, code=2, preexec_fn=limiter).stderr
    assert not (balanza.folder / "results").exists()
