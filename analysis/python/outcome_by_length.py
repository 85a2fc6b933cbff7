"""Who wins the short games, and who the long ones? A worked example of the balanza module.

    python3 outcome_by_length.py RESULTS.h5 PLOT.png
"""

import argparse

import pandas as pd
from matplotlib.figure import Figure

import balanza

# A share of fewer games than this is mostly noise.
FEWEST_GAMES = 30
MOST_POINTS = 30


def count_games(results: balanza.Results) -> pd.DataFrame:
    """Games by length and outcome. It goes a chunk at a time, so any file fits in memory."""
    counts = pd.DataFrame()
    for games in results.game_chunks(columns=["length", "outcome"]):
        chunk = pd.crosstab(games["length"], games["outcome"].astype(str))
        counts = counts.add(chunk, fill_value=0)
    return counts.fillna(0).astype(int)


def plot_shares(counts: pd.DataFrame, title: str) -> Figure:
    step = (counts.index.max() - counts.index.min()) // MOST_POINTS + 1
    counts = counts.groupby(counts.index // step * step).sum()
    games = counts.sum(axis="columns")
    shares = 100 * counts.div(games, axis="index")[games >= FEWEST_GAMES]
    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for outcome in shares:
        axes.plot(shares.index, shares[outcome], marker="o", label=outcome)
    axes.set(title=title, xlabel="Length", ylabel="Share of those games (%)", ylim=(-2, 102))
    axes.legend()
    return figure


def main() -> None:
    parser = argparse.ArgumentParser(description="Plots each outcome's share by length of game.")
    parser.add_argument("results")
    parser.add_argument("plot")
    arguments = parser.parse_args()
    try:
        with balanza.Results(arguments.results) as results:
            title = f"{results.game}: outcomes by length, {results.game_count:,} games"
            plot_shares(count_games(results), title).savefig(arguments.plot)
    except (balanza.ResultsError, OSError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
