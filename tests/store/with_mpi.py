"""Needs a `make MPI=1` build and mpirun, so pytest runs this file only when it is named."""

import json
import os
import subprocess

import pytest

import stored

EXPERIMENT = """
{game: mafia, games: 40000, log: seats, bots: lottery, variants: {late: {rules: {day1_vote: yes}}}}
"""


def mpirun(balanza, ranks, *flags, command="run"):
    launcher = ["mpirun", "-n", str(ranks), "--oversubscribe", "--bind-to", "none",
                "--mca", "pml", "ob1", "--mca", "btl", "self,vader",
                "--mca", "oob_tcp_if_include", "lo"]
    if os.geteuid() == 0:
        launcher.append("--allow-run-as-root")
    return subprocess.run(
        [*launcher, balanza.program, command, "a.yaml", "-j", "2", "--no-report", *flags],
        cwd=balanza.folder, capture_output=True, text=True, timeout=120,
    )


@pytest.fixture(autouse=True)
def experiment(balanza):
    balanza.write("a.yaml", EXPERIMENT)


def test_one_process_several_ranks_and_merged_shards_give_one_file(balanza):
    alone = balanza("run", "a.yaml", "-o", "alone.h5", "--json").stdout
    assert mpirun(balanza, 3, "-o", "ranks.h5", "-n", "1001").returncode == 0
    extended = mpirun(balanza, 4, "-o", "ranks.h5", "--json")
    assert extended.returncode == 0
    assert extended.stdout.count('"digest"') == alone.count('"digest"') == 2
    for shard in (1, 2):
        balanza("run", "a.yaml", "--shard", f"{shard}/2", "-o", f"{shard}.h5")
    balanza("merge", "1.h5", "2.h5", "-o", "merged.h5")
    alone, ranks, merged = (
        stored.contents(balanza.folder / f"{name}.h5") for name in ("alone", "ranks", "merged")
    )
    assert alone == ranks == merged


def test_ranks_stop_at_the_same_precision(balanza):
    balanza("run", "a.yaml", "--precision", "1%", "-o", "alone.h5")
    assert mpirun(balanza, 3, "--precision", "1%", "-o", "ranks.h5").returncode == 0
    assert (stored.contents(balanza.folder / "alone.h5")
            == stored.contents(balanza.folder / "ranks.h5"))


def test_a_refusal_ends_every_rank_with_its_exit_code(balanza):
    balanza.write("taken.h5", "my notes")
    refused = mpirun(balanza, 3, "-o", "taken.h5")
    assert refused.returncode == 2 and refused.stderr.count("is left alone") == 1


@pytest.mark.parametrize("command, keys", [
    ("tune", "bots: lottery, targets: {town: [28%, 32%]},"
             " tune: {budget: 30k, roles: {players: 12}}"),
    ("train", "setup.roles: {villager: 5, sheriff: 1, goon: 2}, train: {budget: 10k}"),
])
def test_a_search_gives_one_answer_on_any_ranks(balanza, command, keys):
    balanza.write("a.yaml", f"{{game: mafia, {keys}}}")
    alone = balanza.json(command, "a.yaml", "-o", "alone.h5", "--no-report")
    spread = mpirun(balanza, 3, "-o", "ranks.h5", "--json", command=command)
    assert spread.returncode == 0, spread.stderr
    assert json.loads(spread.stdout)["variants"] == alone["variants"]
