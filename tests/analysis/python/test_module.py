"""The Python module against the program's own summary, and against a recount of the rows."""

import shutil

import h5py
import pandas as pd
import pytest

import balanza as module
import outcome_by_length

pytestmark = pytest.mark.plain_build

EXPERIMENT = """
game: mafia
games: 1000
log: seats
bots: random
variants: {ñandú: {rules: {bullets: 1}}}
"""


@pytest.fixture(scope="module")
def summary(module_balanza):
    return module_balanza.json("run", module_balanza.write("a.yaml", EXPERIMENT), "-j1")


@pytest.fixture
def results(module_balanza, summary):
    with module.Results(module_balanza.folder / "results/a.h5") as opened:
        yield opened


def test_rows_have_names_and_add_up_to_the_summary(results, summary):
    assert (results.game, results.seed, results.variants) == ("mafia", 1, ["base", "ñandú"])
    variant = summary["variants"][1]
    games, seats = results.games("ñandú"), results.seats(1)
    assert games.outcome.value_counts().to_dict() == {
        name: outcome["count"] for name, outcome in variant["outcomes"].items()}
    assert seats.groupby("role", observed=True).won.sum().to_dict() == {
        name: role["wins"] for name, role in variant["roles"].items()}
    assert seats.index.names == ["game", "seat"] and seats.index[-1] == (999, 11)


def test_chunks_join_into_the_whole(results):
    chunks = list(results.seat_chunks(columns=["role"], size=300))
    assert [len(chunk) for chunk in chunks] == [3600, 3600, 3600, 1200]
    pd.testing.assert_frame_equal(pd.concat(chunks), results.seats(columns=["role"]))
    pd.testing.assert_frame_equal(pd.concat(results.game_chunks(size=7 * 64)), results.games())


def test_totals_equal_the_summary(results, summary):
    variants = {variant["name"]: variant for variant in summary["variants"]}
    for row in results.outcomes().itertuples():
        assert row.rate == variants[row.variant]["outcomes"][row.outcome]["rate"]
    for row in results.roles().itertuples():
        assert row.rate == variants[row.variant]["roles"][row.role]["rate"]
    for row in results.metrics().itertuples():
        assert row.mean == pytest.approx(variants[row.variant]["metrics"][row.metric]["mean"])
    fired = results.rules().query("kind == 'play'").set_index("rule").games
    assert fired.to_dict() == {key: it["games"] for key, it in variants["base"]["fired"].items()}


def test_tallies_are_tidy(results):
    assert "fates" in results.tally_names()
    fates = results.tally("fates").query("row == 'sheriff'").set_index("column")
    survival = results.tally("survival").query("row == 'sheriff'").value
    assert fates["count"].sum() == 1000 and fates.value.sum() == pytest.approx(1)
    assert survival.is_monotonic_decreasing and survival.iloc[0] >= fates.value["survived"] > 0


def test_a_shard_keeps_its_game_numbers_and_absent_cells_are_missing(balanza):
    file = balanza.write("a.yaml", "{game: fresa, games: 40, bots: novice}")
    variant = balanza.json("run", file, "-j1", "--shard", "2/2", "-o", "b.h5")["variants"][0]
    with module.Results(balanza.folder / "b.h5") as shard:
        games = shard.games()
        assert shard.outcomes().games.sum() == variant["games"] == 20
    assert list(games.index) == list(range(40 - variant["games"], 40))
    assert (games.clear_time.isna() == (games.outcome != "clear")).all()


def test_mistakes_name_their_cause(results, module_balanza, balanza):
    for attempt, cause in [(lambda: results.games("bass"), "no variant 'bass'.*base"),
                           (lambda: results.games(columns=["size"]), "no column 'size'"),
                           (lambda: results.tally("none"), "no tally 'none'")]:
        with pytest.raises(module.ResultsError, match=cause):
            attempt()
    balanza("run", balanza.write("a.yaml", "{game: mafia, games: 5, log: totals}"), "-j1")
    with module.Results(balanza.folder / "results/a.h5") as totals:
        with pytest.raises(module.ResultsError, match="log: games"):
            totals.games()
    shutil.copy(module_balanza.folder / "results/a.h5", balanza.folder / "newer.h5")
    with h5py.File(balanza.folder / "newer.h5", "r+") as file:
        file.attrs["format_version"] = 2
    h5py.File(balanza.folder / "foreign.h5", "w").close()
    for name, cause in [("newer.h5", "format 2"), ("foreign.h5", "not a balanza"),
                        ("a.yaml", "not a whole HDF5")]:
        with pytest.raises(module.ResultsError, match=cause):
            module.Results(balanza.folder / name)


def test_the_example_counts_every_game_and_plots(results, summary, tmp_path, monkeypatch,
                                                 module_balanza):
    counts = outcome_by_length.count_games(results)
    assert counts.mafia.sum() == summary["variants"][0]["outcomes"]["mafia"]["count"]
    assert counts.to_numpy().sum() == 1000
    path, plot = module_balanza.folder / "results/a.h5", tmp_path / "plot.png"
    monkeypatch.setattr("sys.argv", ["example", str(path), str(plot)])
    outcome_by_length.main()
    assert plot.read_bytes().startswith(b"\x89PNG")
