"""Help, flags, exit codes and the terminal."""

import os
import pty
import re
import subprocess

import pytest

COMMANDS = """init describe run tune train report compare find replay odds audit check resolve merge
bench""".split()


@pytest.mark.parametrize("command", COMMANDS)
def test_help_the_man_page_and_completion_agree(balanza, command):
    flags = set(re.findall(r"^ +(?:-\w, )?(--[\w-]+)", balanza(command, "--help").stdout, re.M))
    page = balanza("--man").stdout.replace("\\-", "-").split(f".SS balanza {command} ")[1]
    assert all(flag in page.split(".SS")[0] for flag in flags - {"--help"})
    script = balanza("--completion").stdout + (
        f'COMP_WORDS=(balanza {command} --); COMP_CWORD=2; _balanza; echo "${{COMPREPLY[@]}}"')
    completed = subprocess.run(["bash", "-c", script], capture_output=True, text=True, check=True)
    assert set(completed.stdout.split()) == flags
    assert command == "init" or "--json" in flags


@pytest.mark.parametrize("arguments,cause", [
    ([], "Usage"),
    (["rnu"], "run"),
    (["run"], "usage: balanza run EXPERIMENT"),
    (["run", "a.yaml", "b.yaml"], "`b.yaml` is one word too many"),
    (["resolve", "a.yaml", "b.yaml"], "`b.yaml` is one word too many"),
    (["run", "a.yaml", "--gmaes", "5"], "--games"),
    (["run", "a.yaml", "-x"], "no flag -x"),
    (["run", "a.yaml", "-n"], "-n needs a value"),
    (["run", "a.yaml", "-n", "12abc"], "--games: "),
    (["run", "a.yaml", "-j", "0"], "--threads: "),
    (["run", "a.yaml", "--lang", "fr"], "--lang: "),
    (["run", "a.yaml", "--set", "rules.bullets"], "PATH=VALUE"),
    (["run", "a.yaml", "--set", "rules.bulets=2"], "bullets"),
    (["run", "missing.yaml"], "missing.yaml"),
    (["merge", "a.h5"], "-o FILE"),
    (["bench", "chess"], "chess"),
])
def test_bad_usage_exits_2_and_names_the_cause(balanza, arguments, cause):
    balanza.write("a.yaml", "game: mafia")
    done = balanza(*arguments, code=2)
    assert cause in done.stderr and done.stdout == ""
    assert not (balanza.folder / "results").exists()


def test_the_cap_on_threads_holds_for_the_environment_too(balanza):
    balanza.write("a.yaml", "game: mafia")
    done = balanza("run", "a.yaml", env={**os.environ, "OMP_NUM_THREADS": "5000"}, code=2)
    assert "OMP_NUM_THREADS" in done.stderr and "1024" in done.stderr


def test_an_output_that_cannot_be_written_exits_3(balanza):
    balanza.write("a.yaml", "{game: mafia, games: 10}")
    assert "a.yaml" in balanza("run", "a.yaml", "-o", "a.yaml/a.h5", code=3).stderr
    with open("/dev/full", "w") as full:
        assert subprocess.run([balanza.program, "--version"], stdout=full).returncode == 3


def on_a_terminal(balanza, arguments, until=None, **environment):
    """What a command shows on a terminal, up to `until`, when it is interrupted."""
    ours, theirs = pty.openpty()
    process = subprocess.Popen(
        [balanza.program, *arguments], cwd=balanza.folder, stdout=theirs, stderr=theirs,
        env={**os.environ, "NO_COLOR": "", **environment},
    )
    os.close(theirs)
    shown = b""
    try:
        while not (until and until in shown):
            shown += os.read(ours, 65536)
    except OSError:  # the command has ended
        pass
    process.terminate()
    process.wait()
    os.close(ours)
    return shown


def test_colour_needs_a_terminal_and_honours_no_color(balanza):
    run = ["run", balanza.write("a.yaml", "{game: mafia, games: 50}"), "-q"]
    assert b"\033[" in on_a_terminal(balanza, run)
    assert b"\033[" not in on_a_terminal(balanza, run, NO_COLOR="1")
    assert "\033[" not in balanza(*run).stdout


def test_a_long_run_shows_its_rate_and_time_left(balanza):
    run = ["run", balanza.write("a.yaml", "{game: mafia, games: 1e9, log: totals}"), "-j1"]
    assert re.search(rb"% +\S+ games/s +\S+ \w+ left", on_a_terminal(balanza, run, until=b"left"))


def test_bench_times_fixed_workloads(balanza):
    first, again = (balanza.json("bench", "mafia", "-n", 40, "--floor", 50) for _ in range(2))
    assert len(first["workloads"]) >= 3
    for workload, repeat in zip(first["workloads"], again["workloads"]):
        assert workload["digest"] == repeat["digest"]
        assert workload["floors"] == pytest.approx(workload["ns_per_game"] / 50, rel=1e-4)


def test_bench_measures_its_own_floor(balanza):
    bench = balanza.json("bench", "fresa", "-n", 5)
    workload = bench["workloads"][0]
    floors = workload["ns_per_unit"] / bench["floor_ns"]
    assert workload["floors"] == pytest.approx(floors, rel=1e-4)


@pytest.mark.parametrize("flags", [["--game", "5"], ["--game=5"], ["--no-rep"]])
def test_a_flag_cut_short_is_refused(balanza, flags):
    balanza.write("a.yaml", "{game: mafia, games: 5}")
    assert flags[0].split("=")[0] in balanza("run", "a.yaml", *flags, code=2).stderr
    assert not (balanza.folder / "results").exists()


def test_help_takes_a_command(balanza):
    assert balanza("help", "run").stdout == balanza("run", "--help").stdout


def test_an_empty_file_is_blamed_and_not_a_flag(balanza):
    message = balanza("run", balanza.write("empty.yaml", ""), "-n", 5, code=2).stderr
    assert message.startswith("empty.yaml:1:1: the key 'game' is missing")
