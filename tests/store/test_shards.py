"""--shard and merge."""

import pytest

import stored

EXPERIMENT = """
{game: mafia, games: 30001, log: seats, bots: lottery, variants: {late: {rules: {day1_vote: yes}}}}
"""


@pytest.fixture(scope="module")
def sharded(module_balanza):
    module_balanza.write("a.yaml", EXPERIMENT)
    for shard in (1, 2, 3):
        module_balanza("run", "a.yaml", "--shard", f"{shard}/3")
    return module_balanza, [f"results/a.shard-{shard}-of-3.h5" for shard in (1, 2, 3)]


def test_merged_shards_equal_one_run_and_can_be_extended(sharded):
    balanza, shards = sharded
    merged = balanza.json("merge", *reversed(shards), "-o", "merged.h5")
    assert merged["variants"] == balanza.json("run", "a.yaml", "-o", "whole.h5")["variants"]
    for name in ("merged.h5", "whole.h5"):
        balanza("run", "a.yaml", "-n", 30500, "-o", name, "--no-report")
    assert (stored.contents(balanza.folder / "merged.h5")
            == stored.contents(balanza.folder / "whole.h5"))
    assert "more than these shards" in balanza("merge", *shards, "-o", "whole.h5", code=2).stderr


def test_a_shard_replays_its_own_games(sharded):
    balanza, shards = sharded
    assert balanza("find", shards[1], "--where", "length>0", "--limit", 1).stdout == "10000\n"
    assert balanza("replay", shards[1], "--game", 10000).stderr == ""


def refusal(balanza, *shards):
    message = balanza("merge", *shards, "-o", "refused.h5", code=2).stderr
    assert not list(balanza.folder.glob("refused*"))
    return message


def test_missing_and_repeated_shards_are_named(sharded):
    balanza, shards = sharded
    assert refusal(balanza, shards[0], shards[2]) == "shard 2/3 is missing\n"
    assert f"{shards[1]}: repeats shard 2/3" in refusal(balanza, *shards, shards[1])


@pytest.mark.parametrize("flags,cause", [
    (["--shard", "3/3", "--seed", 2], "seed"),
    (["--shard", "3/3", "-n", 300], "another number of games"),
    (["--shard", "3/400"], "shard 3/400, not shard 3/3"),
    (["-n", 5], "a whole run"),
])
def test_mismatched_shards_are_named(sharded, flags, cause):
    balanza, shards = sharded
    balanza("run", "a.yaml", *flags, "-o", "odd.h5", "--force", "--no-report")
    message = refusal(balanza, *shards[:2], "odd.h5")
    assert message.startswith("odd.h5: ") and cause in message


@pytest.mark.parametrize("flags,cause", [
    (["--shard", "0/3"], "I in I/N"),
    (["--shard", "4/3"], "I in I/N"),
    (["--shard", "3"], "should be I/N"),
    (["--shard", "1/3", "-n", 2], "at least as many games"),
    (["--shard", "1/3", "--precision", "1%"], "precision"),
])
def test_bad_shard_flags_are_refused(sharded, flags, cause):
    assert cause in sharded[0]("run", "a.yaml", *flags, code=2).stderr
