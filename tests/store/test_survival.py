"""Runs that are interrupted, killed, damaged or out of disk end as an unbroken run does.

BALANZA_KILLS and BALANZA_FULL_DISKS set how many there are. BALANZA_SMALL_DISK names a folder on a
small file system of its own, which is then really filled; otherwise a file size limit stands in.
"""

import itertools
import os
import random
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

import stored

KILLS = int(os.environ.get("BALANZA_KILLS", 4))
FULL_DISKS = int(os.environ.get("BALANZA_FULL_DISKS", 2))
SMALL_DISK = os.environ.get("BALANZA_SMALL_DISK")
EXPERIMENT = "{game: mafia, games: 1000000000, log: games, bots: lottery}"
RUN = ["run", "a.yaml", "--no-report", "-j", "1"]


@pytest.fixture(autouse=True)
def experiment(balanza):
    balanza.write("a.yaml", EXPERIMENT)


def start(balanza, *flags):
    return subprocess.Popen(
        [balanza.program, *RUN, *map(str, flags)],
        cwd=balanza.folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
    )


def segments(balanza):
    return sorted(balanza.folder.glob("a.h5.parts/*.segment"))


def wait_for(condition, process):
    deadline = time.monotonic() + 60
    while not condition():
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.005)


def saved_games(balanza):
    return max(int(path.stem.split("-")[1]) for path in segments(balanza))


def interrupt(balanza, stop_signal):
    """Starts a run far too long to end, and stops it just after it has begun to play."""
    before = segments(balanza)
    process = start(balanza, "-o", "a.h5", "-n", "20M")
    wait_for(lambda: segments(balanza) != before, process)
    process.send_signal(stop_signal)
    process.communicate()
    return process.returncode


def assert_equals_unbroken(balanza, path, games):
    unbroken = balanza.folder / f"unbroken-{games}.h5"
    balanza(*RUN, "-n", games, "-o", unbroken)
    assert stored.contents(balanza.folder / path) == stored.contents(unbroken)
    assert not (balanza.folder / f"{path}.parts").exists()


@pytest.mark.plain_build
def test_signals_keep_the_work_and_a_report_shows_it(balanza):
    assert interrupt(balanza, signal.SIGINT) == -signal.SIGINT
    first = saved_games(balanza)
    assert interrupt(balanza, signal.SIGTERM) == -signal.SIGTERM
    games = saved_games(balanza)
    assert games > first and not (balanza.folder / "a.h5").exists()
    summary = balanza.json("report", "a.h5")
    assert (summary["stopped"], summary["variants"][0]["games"]) == ("unfinished", games)
    assert "unfinished" in balanza("report", "a.h5").stdout.lower()
    assert "seed" in balanza(*RUN, "-o", "a.h5", "--seed", 2, code=2).stderr
    assert f"{games} games are already played" in balanza(*RUN, "-o", "a.h5", "-n", 9).stderr
    assert_equals_unbroken(balanza, "a.h5", games)


def test_a_damaged_segment_and_manifest_are_played_around(balanza):
    interrupt(balanza, signal.SIGINT)
    games, victim = saved_games(balanza), segments(balanza)[0]
    damaged = bytearray(victim.read_bytes())
    damaged[-10] ^= 4
    victim.write_bytes(damaged)
    victim.with_name("manifest").write_text("")
    assert "1 damaged segment" in balanza(*RUN, "-o", "a.h5", "-n", games).stderr
    assert_equals_unbroken(balanza, "a.h5", games)


def test_a_second_run_is_refused_and_a_dead_ones_lock_is_not_kept(balanza):
    first = start(balanza, "-o", "a.h5", "-n", "20M")
    wait_for((balanza.folder / "a.h5.parts/manifest").exists, first)
    assert "another run is writing it" in balanza(*RUN, "-o", "a.h5", "--force", code=2).stderr
    first.kill()
    first.communicate()
    balanza(*RUN, "-o", "a.h5", "-n", 100)


@pytest.mark.plain_build
def test_kills_at_random_moments_lose_nothing(balanza):
    """Each file is made in steps, so kills also fall while one is put together or extended."""
    moments, kills = random.Random(1), 0
    while kills < KILLS:
        (balanza.folder / "a.h5").unlink(missing_ok=True)
        for games in (20_001, 200_000, 1_500_000):
            started = time.monotonic()
            balanza(*RUN, "-n", games, "-o", f"pace-{kills}-{games}.h5")
            (balanza.folder / f"pace-{kills}-{games}.h5").replace(
                balanza.folder / f"unbroken-{games}.h5")
            pace = time.monotonic() - started
            for attempt in itertools.count():
                process = start(balanza, "-o", "a.h5", "-n", games)
                try:
                    process.wait(moments.uniform(0, pace) if attempt < 4 and kills < KILLS else 99)
                    break
                except subprocess.TimeoutExpired:
                    process.kill()
                    kills += 1
                finally:
                    process.communicate()
            assert process.returncode == 0
            assert_equals_unbroken(balanza, "a.h5", games)
            if kills >= KILLS:
                break


def run_out_of_room(balanza, path, games, room):
    """Runs with only `room` bytes left to write, as a file size limit or on the small disk."""
    if not SMALL_DISK:
        return balanza(*RUN, "-n", games, "-o", path, code=3, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (room, room))).stderr
    process, ballast = start(balanza, "-n", games, "-o", path), Path(SMALL_DISK, "ballast")
    wait_for(Path(f"{path}.parts/manifest").exists, process)
    with open(ballast, "wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(SMALL_DISK).free - room)
    message = process.communicate()[1]
    ballast.unlink()
    assert process.returncode == 3, message
    return message


def test_a_full_disk_loses_nothing(balanza):
    rooms, games = random.Random(2), 500_000 if SMALL_DISK else 60_000
    path = Path(SMALL_DISK or balanza.folder, "full.h5")
    balanza(*RUN, "-n", games, "-o", f"unbroken-{games}.h5")
    size = (balanza.folder / f"unbroken-{games}.h5").stat().st_size
    for case in range(FULL_DISKS):
        path.unlink(missing_ok=True)
        balanza(*RUN, "-n", games * 6 // 10 if case % 2 else 1000, "-o", path)
        before = path.read_bytes()
        # Even cases fail while play is saved, odd ones while the file is put together.
        share = rooms.uniform(0.6, 0.95) if case % 2 else rooms.uniform(0.02, 0.2)
        message = run_out_of_room(balanza, path, games, int(size * share))
        assert "No space left" in message or "File too large" in message
        assert path.read_bytes() == before
        resumed = balanza(*RUN, "-n", games, "-o", path).stderr
        assert case % 2 == 0 or f"{games} games are already played" in resumed
        assert_equals_unbroken(balanza, path, games)


def test_a_run_too_big_for_the_disk_is_told_at_the_start(balanza):
    balanza.write("a.yaml", "{game: mafia, log: seats, sweep: {rules.bullets: {min: 1, max: 20}}}")
    message = balanza(*RUN, "-n", "1e12", "-o", "a.h5", code=3).stderr
    assert "`log: seats` this run needs about" in message and "`log: totals` would fit" in message
    assert list(balanza.folder.glob("a.h5*")) == []
