"""Unfinished runs: every command sees the same games, and none is lost."""

import os
import resource
import shlex
import shutil
import signal
import subprocess
import time

import h5py
import pytest

EXPERIMENT = "{game: mafia, bots: lottery, log: games, setup: {roles: {villager: 7, goon: 2}}}"
ENDLESS = ["run", "e.yaml", "-n", "30M", "-j", "1", "-o", "u.h5", "--set", "bots=standard"]
NO_FLOCK = "#include <errno.h>\nint flock(int file, int how) { errno = ENOSYS; return -1; }\n"


def segments(balanza):
    return sorted(balanza.folder.glob("u.h5.parts/*.segment"))


def games_of(segment):
    return range(*map(int, segment.stem.split("-")))


def start_until_saved(balanza, count, **options):
    process = subprocess.Popen([balanza.program, *ENDLESS], cwd=balanza.folder,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, **options)
    deadline = time.monotonic() + 60
    while len(segments(balanza)) < count:
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.01)
    return process


@pytest.fixture(scope="module")
def stopped(module_balanza):
    module_balanza.write("e.yaml", EXPERIMENT)
    process = start_until_saved(module_balanza, 3)
    process.send_signal(signal.SIGINT)
    assert process.wait() == -signal.SIGINT
    return module_balanza.folder


@pytest.fixture
def unfinished(balanza, stopped):
    shutil.copytree(stopped, balanza.folder, dirs_exist_ok=True)
    return balanza


def test_a_report_does_not_take_the_place_of_its_run(unfinished):
    unfinished("report", "u.h5", "-o", "u.h5", code=2)
    unfinished("report", "u.h5", "-o", "u.h5.parts/manifest", "--force", code=2)
    assert not (unfinished.folder / "u.h5").exists() and unfinished.json("report", "u.h5")


def test_an_empty_file_in_its_place_does_not_hide_a_run(unfinished):
    expected = unfinished.json("report", "u.h5")
    (unfinished.folder / "u.h5").touch()  # As mktemp leaves it.
    assert unfinished.json("report", "u.h5") == expected


def test_report_find_and_replay_agree_about_a_truncated_segment(unfinished):
    first, cut, *later = segments(unfinished)
    os.truncate(cut, cut.stat().st_size - 1)
    kept = [game for segment in [first, *later] for game in games_of(segment)]
    missing = f"{len(games_of(cut))} games are missing"

    assert missing in unfinished("report", "u.h5").stderr
    summary = unfinished.json("report", "u.h5")
    assert sum(part["games"] for part in summary["held"]) == len(kept)
    found = unfinished("find", "u.h5", "--where", "outcome=town")
    numbers = set(map(int, found.stdout.split()))
    assert len(numbers) == summary["variants"][0]["outcomes"]["town"]["count"]
    assert numbers <= set(kept) and missing in found.stderr
    unfinished("replay", "u.h5", "--game", kept[-1])
    assert missing in unfinished("replay", "u.h5", "--game", games_of(cut)[0], code=2).stderr


@pytest.mark.parametrize("more", [-1, 0])
def test_a_merge_takes_the_place_of_a_run_only_if_it_holds_all_its_games(unfinished, more):
    first, *later = segments(unfinished)
    for segment in later:
        segment.unlink()
    games = games_of(first).stop + more
    for shard in (1, 2):
        unfinished(*ENDLESS, "-n", games, "--shard", f"{shard}/2", "-o", f"{shard}.h5")
    if more < 0:
        assert "more than these" in unfinished("merge", "1.h5", "2.h5", "-o", "u.h5", code=2).stderr
        assert segments(unfinished) == [first]
    unfinished("merge", "1.h5", "2.h5", "-o", "u.h5", *(["--force"] if more < 0 else []))
    summary = unfinished.json("report", "u.h5")
    assert (summary["stopped"], summary["variants"][0]["games"]) == ("games", games)
    assert not (unfinished.folder / "u.h5.parts").exists()


@pytest.mark.plain_build
def test_without_flock_a_second_run_is_refused_until_the_first_is_dead(balanza):
    balanza.write("e.yaml", EXPERIMENT)
    subprocess.run(["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", "no_flock.so"],
                   input=NO_FLOCK, text=True, cwd=balanza.folder, check=True)
    environment = {**os.environ, "LD_PRELOAD": str(balanza.folder / "no_flock.so")}
    process = start_until_saved(balanza, 1, env=environment)
    second = balanza(*ENDLESS, "--seed", 2, "--force", env=environment, code=None)
    process.kill()
    process.wait()
    assert second.returncode == 2 and "another run is writing" in second.stderr
    assert "already played" in balanza(*ENDLESS, "-n", 10, env=environment).stderr
    assert not (balanza.folder / "u.h5.parts").exists()


@pytest.mark.parametrize("limit", [1, 20, 60, 150])
def test_a_full_disk_while_the_file_is_written_is_named_and_costs_nothing(balanza, limit):
    """Retitled, the run has nothing to play: only HDF5 writes."""
    balanza.write("e.yaml", EXPERIMENT.replace("log: games", "log: seats"))
    run = ["run", "e.yaml", "-n", "36k", "-o", "a.h5", "--no-report"]
    balanza(*run)
    before = (balanza.folder / "a.h5").read_bytes()
    done = balanza(*run, "--set", "title=New", code=3, preexec_fn=lambda: resource.setrlimit(
        resource.RLIMIT_FSIZE, (limit * 1024, limit * 1024)))
    assert "cannot write a.h5: File too large" in done.stderr
    assert (balanza.folder / "a.h5").read_bytes() == before


def test_another_default_driver_changes_nothing(balanza):
    balanza.write("e.yaml", EXPERIMENT)
    environment = {**os.environ, "HDF5_DRIVER": "stdio"}
    summary = balanza.json("run", "e.yaml", "-n", 50, env=environment)
    assert balanza.json("report", "results/e.h5", env=environment) == summary


@pytest.mark.parametrize("first, second", [
    (["--precision", "1%"], ["--precision", "2%"]),
    (["-n", 5000], ["-n", 2000, "--set", "title=Fewer"]),
    (["-n", 5000], ["--set", "precision=5%"]),
])
def test_the_kept_command_plays_the_games_that_the_file_holds(balanza, first, second):
    balanza.write("e.yaml", EXPERIMENT)
    balanza("run", "e.yaml", *first)
    held = balanza.json("run", "e.yaml", *second)["variants"]
    with h5py.File(balanza.folder / "results/e.h5") as file:
        command = shlex.split(file.attrs["command"])
    assert balanza.json(*command[1:], "-o", "again.h5")["variants"] == held
