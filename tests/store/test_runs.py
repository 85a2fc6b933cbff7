"""Runs into files: determinism, precision, and what happens when the output exists."""

import h5py
import pytest

import stored

LOTTERY = """
game: mafia
games: 20000
log: seats
setup: {roles: {villager: 7, goon: 2}}
rules: {vote_mode: plurality, day1_vote: yes}
bots: lottery
"""
TWO_VARIANTS = LOTTERY + "variants: {night start: {rules: {day1_vote: no}}}"


@pytest.fixture
def run(balanza):
    balanza.write("a.yaml", TWO_VARIANTS)
    return lambda *flags: balanza.json("run", "a.yaml", "--no-report", *flags)


@pytest.mark.parametrize("game,games", [("mafia", 1500), ("machiavelli", 150), ("fresa", 150)])
def test_one_summary_for_any_threads_and_log_level(balanza, game, games):
    balanza.write("a.yaml", f"{{game: {game}, games: {games}, variants: {{same: {{}}}}}}")
    summaries = [
        balanza.json("run", "a.yaml", "-j", threads, "--set", f"log={log}", "-o", f"{log}.h5",
                     "--no-report")["variants"]
        for threads, log in [(1, "seats"), (2, "games"), (7, "totals")]
    ]
    assert summaries[0] == summaries[1] == summaries[2]
    base, same = summaries[0]
    assert base["digest"] == same["digest"]
    assert {same["versus_base"][name]["difference"] for name in base["outcomes"]} == {0}
    for log, groups in [("seats", {"games", "seats"}), ("games", {"games"}), ("totals", set())]:
        with h5py.File(balanza.folder / f"{log}.h5") as file:
            assert set(file["variants/1"]) == groups | {"totals"}


def test_seeds_and_game_numbers_give_different_games(balanza):
    balanza.write("a.yaml", "{game: mafia, games: 200, setup: {roles: classic15}}")
    deals = set()
    for seed in (1, 2):
        balanza("run", "a.yaml", "--seed", seed, "-o", f"{seed}.h5", "--no-report")
        with h5py.File(balanza.folder / f"{seed}.h5") as file:
            deals.update(row.tobytes() for row in file["variants/0/seats/role"][()])
    assert len(deals) == 400


def widest_side(summary):
    return max(
        max(rate["high"] - rate["rate"], rate["rate"] - rate["low"])
        for variant in summary["variants"] for rate in variant["outcomes"].values()
    )


def test_precision_stops_at_the_first_checkpoint_that_has_it(run):
    # Town wins 94/315, so 1.96^2 * 0.2984 * 0.7016 / 0.01^2 = 8,043 games are needed.
    summary = run("--precision", "1%", "-j", 1)
    games = summary["variants"][0]["games"]
    assert (summary["stopped"], games) == ("precision", 9000)
    assert widest_side(summary) <= 0.01
    assert run("--precision", "1%", "-j", 3, "-o", "b.h5")["variants"] == summary["variants"]
    capped = run("--precision", "1%", "-n", 2500, "-o", "c.h5")
    assert (capped["stopped"], capped["variants"][1]["games"]) == ("games", 2500)
    assert run("--precision", "1%", "-o", "c.h5")["variants"] == summary["variants"]


def test_more_games_extend_a_file_and_fewer_discard_none(run, balanza):
    whole = run("-o", "whole.h5")
    for games in (5, 8192, 9001):
        run("-n", games)
    assert run()["variants"] == whole["variants"]
    assert run("-n", 10)["variants"] == whole["variants"]
    retargeted = run("--set", "targets.town=[10%, 20%]", "--set", "title=New")
    assert retargeted["variants"][0]["targets"] == {"town": "outside"}
    assert balanza.json("report", "results/a.h5")["variants"] == retargeted["variants"]
    results = balanza.folder / "results"
    assert stored.contents(results / "a.h5") == stored.contents(balanza.folder / "whole.h5")
    assert [path.name for path in results.iterdir()] == ["a.h5"]


@pytest.mark.parametrize("flags,cause", [
    (["--seed", 2], "seed"),
    (["--set", "rules.bullets=1"], "rules.bullets is 3, not 1"),
    (["--set", "log=games"], "log"),
    (["--shard", "1/2", "-o", "results/a.h5"], "a whole run, not shard 1/2"),
])
def test_another_experiment_is_left_alone_unless_forced(run, balanza, flags, cause):
    run("-n", 100)
    path = balanza.folder / "results/a.h5"
    before = path.read_bytes()
    assert cause in balanza("run", "a.yaml", "-n", 100, *flags, code=2).stderr
    assert path.read_bytes() == before and list(path.parent.iterdir()) == [path]
    run("-n", 100, "--force", *flags)
    assert path.read_bytes() != before


def test_another_engine_and_a_foreign_file_are_left_alone(run, balanza):
    run("-n", 100)
    path = balanza.folder / "results/a.h5"
    with h5py.File(path, "r+") as file:
        file.attrs["engine"] = "0123456789abcdef"
    assert "its engine is 0123456789abcdef" in balanza("run", "a.yaml", code=2).stderr
    path.write_text("my notes")
    assert "not a results file" in balanza("run", "a.yaml", code=2).stderr
    assert path.read_text() == "my notes"
    assert "not a file" in balanza("run", "a.yaml", "-o", "results", "--force", code=2).stderr


def test_a_mistake_stops_before_play_and_touches_nothing(run, balanza):
    run("-n", 100)
    before = (balanza.folder / "results/a.h5").read_bytes()
    balanza.write("a.yaml", LOTTERY.replace("villager", "vilager"))
    message = balanza("run", "a.yaml", "--force", code=2).stderr
    assert message.startswith("a.yaml:5:") and "villager" in message
    assert (balanza.folder / "results/a.h5").read_bytes() == before


def test_strict_fails_unless_every_target_is_inside(run, balanza):
    strict = ["run", "a.yaml", "--no-report", "--strict", "--set"]
    balanza(*strict, "targets.town=[10%, 40%]", code=0)
    balanza(*strict, "targets.town=[25%, 40%]", code=1)  # the night start gives 5/32


def test_many_variants_keep_their_own_rows(balanza):
    balanza.write("a.yaml", LOTTERY + "sweep: {setup.roles.villager: {min: 4, max: 28}}")
    summary = balanza.json("run", "a.yaml", "-n", 2500, "--no-report")
    alone = balanza.json("run", balanza.write("b.yaml", LOTTERY), "-n", 2500, "--no-report",
                         "--set", "setup.roles.villager=28")
    assert stored.digests(summary)[-1] == stored.digests(alone)[0]
    with h5py.File(balanza.folder / "results/a.h5") as a:
        with h5py.File(balanza.folder / "results/b.h5") as b:
            assert a["variants/25/seats/role"].shape == (2500, 30)
            assert (a["variants/25/seats/won"][()] == b["variants/0/seats/won"][()]).all()


def damage_rows(path):
    with h5py.File(path) as file:
        chunk = file["variants/1/games/length"].id.get_chunk_info(0)
    damaged = bytearray(path.read_bytes())
    damaged[chunk.byte_offset + chunk.size - 1] ^= 1
    path.write_bytes(damaged)


def damage_totals(path):
    with h5py.File(path, "r+") as file:
        file["variants/1/totals/outcomes"][0] += 1


@pytest.mark.parametrize("damage", [damage_rows, damage_totals])
def test_a_damaged_file_is_refused_before_play_and_force_replaces_it(run, balanza, damage):
    whole = run("-n", 200, "-o", "whole.h5")
    run("-n", 100)
    path = balanza.folder / "results/a.h5"
    damage(path)
    damaged = path.read_bytes()
    message = balanza("run", "a.yaml", "-n", 200, code=2).stderr
    assert "is damaged" in message and "--force" in message
    assert path.read_bytes() == damaged and list(path.parent.iterdir()) == [path]
    assert run("-n", 200, "--force")["variants"] == whole["variants"]


def test_a_run_that_is_refused_does_not_say_that_it_stopped(run, balanza):
    run("-n", 100)
    message = balanza("run", "a.yaml", "-n", "1e12", code=3).stderr
    assert "disk space" in message and "Stopped" not in message
    assert "not a file" in balanza("run", "a.yaml", "-o", "-", code=2).stderr


def test_results_go_where_a_link_leads(run, balanza):
    (balanza.folder / "results").mkdir()
    link = balanza.folder / "results/a.h5"
    link.symlink_to("../scratch/big.h5")
    for games in (10, 20):
        run("-n", games)
        assert link.is_symlink()
        assert balanza.json("report", "scratch/big.h5")["variants"][0]["games"] == games
