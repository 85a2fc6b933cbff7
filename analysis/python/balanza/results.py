"""Opens a balanza results file as pandas DataFrames, with names in place of codes.

    with balanza.Results("results/mvp12.h5") as results:
        results.outcomes()
        results.seats().groupby("role").won.mean()
"""

from __future__ import annotations

import errno
import json
import os
from collections.abc import Iterator, Sequence
from typing import Any

import h5py
import numpy as np
import pandas as pd

_NEWEST_FORMAT = 1
_ABSENT = -1
_CHUNK_GAMES = 1 << 18
_TALLY_WORDS = {"rate": ("hits", "trials"), "mean": ("sum", "squares", "samples")}

_Json = dict[str, Any]


class ResultsError(Exception):
    """The file is not one that this module reads, or lacks what was asked for."""


class Results:
    """One results file. A `variant` argument is a name, or a position counted from 0."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._file = _open(os.fspath(path))
        attributes = self._file.attrs
        self._groups = [self._file[f"variants/{k}"] for k in range(len(self._file["variants"]))]
        self._layouts: dict[Any, _Json] = {}
        self.game: str = attributes["game"]
        self.seed: int = int(attributes["seed"])
        self.first_game: int = int(attributes.get("first_game", 0))
        self.game_count: int = int(self._groups[0].attrs["games"])
        self.variants: list[str] = [group.attrs["name"] for group in self._groups]
        self.experiment: _Json = json.loads(self._file["experiment"][()])

    def __enter__(self) -> Results:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    def games(self, variant: str | int = 0, columns: Sequence[str] | None = None) -> pd.DataFrame:
        """A row for each game, indexed by its number."""
        return self._rows("games", variant, columns, slice(0, self.game_count))

    def seats(self, variant: str | int = 0, columns: Sequence[str] | None = None) -> pd.DataFrame:
        """A row for each seat of each game, indexed by game and seat."""
        return self._rows("seats", variant, columns, slice(0, self.game_count))

    def game_chunks(self, variant: str | int = 0, columns: Sequence[str] | None = None,
                    size: int = _CHUNK_GAMES) -> Iterator[pd.DataFrame]:
        """The rows of games(), `size` games at a time."""
        return (self._rows("games", variant, columns, part) for part in self._parts(size))

    def seat_chunks(self, variant: str | int = 0, columns: Sequence[str] | None = None,
                    size: int = _CHUNK_GAMES) -> Iterator[pd.DataFrame]:
        """The rows of seats(), `size` games at a time."""
        return (self._rows("seats", variant, columns, part) for part in self._parts(size))

    def outcomes(self) -> pd.DataFrame:
        """For each variant and outcome: the games that ended so, and their rate."""
        rows = [(name, outcome["id"], int(count), _ratio(int(count), self.game_count))
                for name, layout, totals in self._each_variant()
                for outcome, count in zip(layout["outcomes"], totals["outcomes"][()])]
        return pd.DataFrame(rows, columns=["variant", "outcome", "games", "rate"])

    def roles(self) -> pd.DataFrame:
        """For each variant and role that was dealt: its seats, wins and win rate."""
        rows = [(name, role["id"], seats, wins, wins / seats)
                for name, layout, totals in self._each_variant()
                for role, (_, wins, seats) in zip(layout.get("roles", []), _sums(totals["roles"]))
                if seats]
        return pd.DataFrame(rows, columns=["variant", "role", "seats", "wins", "rate"])

    def metrics(self) -> pd.DataFrame:
        """For each variant and metric: the games that measured it, and its mean."""
        rows = [(name, metric["name"]["id"], games, _scale(metric) * _ratio(x, y))
                for name, layout, totals in self._each_variant()
                for metric, (games, x, y) in zip(layout["metrics"], _sums(totals["metrics"]))]
        return pd.DataFrame(rows, columns=["variant", "metric", "games", "mean"])

    def rules(self, variant: str | int = 0) -> pd.DataFrame:
        """For each rule and smell: the games in which it fired, and the first of them."""
        totals = self._group(variant)["totals"]
        rows = [(rule["id"], rule["kind"], int(games), int(first) if games else None,
                 rule.get("text", {}).get("en", ""))
                for rule, games, first in zip(json.loads(totals["rules"][()]).get("items", []),
                                              totals["fired"][()], totals["first_game"][()])]
        frame = pd.DataFrame(rows, columns=["rule", "kind", "games", "first_game", "text"])
        return frame.astype({"first_game": "Int64"})

    def tally_names(self, variant: str | int = 0) -> list[str]:
        layout = self._layout(self._group(variant))
        return [tally["name"]["id"] for tally in layout.get("tallies", [])]

    def tally(self, name: str, variant: str | int = 0) -> pd.DataFrame:
        """A row for each cell of a tally: its stored counts, and the `value` that reports show."""
        group = self._group(variant)
        start = 0
        for tally in self._layout(group).get("tallies", []):
            words = _TALLY_WORDS.get(tally["value"], ("count",))
            end = start + tally["rows"]["count"] * tally["columns"]["count"] * len(words)
            if tally["name"]["id"] == name:
                cells = group["totals/tallies"][start:end].astype(np.int64).reshape(-1, len(words))
                index = pd.MultiIndex.from_product(
                    [_positions(tally["rows"]), _positions(tally["columns"])],
                    names=["row", "column"])
                frame = pd.DataFrame(cells, index=index, columns=list(words))
                frame["value"] = _tally_values(tally["value"], frame, self.game_count)
                return frame.reset_index()
            start = end
        raise _unknown("tally", name, self.tally_names(variant))

    def _group(self, variant: str | int) -> Any:
        if isinstance(variant, str) and variant in self.variants:
            return self._groups[self.variants.index(variant)]
        if not isinstance(variant, str) and 0 <= variant < len(self._groups):
            return self._groups[variant]
        raise _unknown("variant", variant, self.variants)

    def _layout(self, group: Any) -> _Json:
        dataset = group["totals/layout"]  # Variants with equal layouts share one.
        if dataset.id not in self._layouts:
            self._layouts[dataset.id] = json.loads(dataset[()])
        return self._layouts[dataset.id]

    def _each_variant(self) -> Iterator[tuple[str, _Json, Any]]:
        for name, group in zip(self.variants, self._groups):
            yield name, self._layout(group), group["totals"]

    def _parts(self, size: int) -> Iterator[slice]:
        if size < 1:
            raise ValueError(f"size must be at least 1, not {size}")
        return (slice(start, min(start + size, self.game_count))
                for start in range(0, self.game_count, size))

    def _rows(self, level: str, variant: str | int, columns: Sequence[str] | None,
              part: slice) -> pd.DataFrame:
        group = self._group(variant)
        if level not in group:
            raise ResultsError(
                f"{self._file.filename} keeps no {level}; run the experiment with `log: {level}`")
        layout = self._layout(group)
        known = {column["name"]: column
                 for column in layout["columns" if level == "games" else "seat_columns"]}
        wanted = [columns] if isinstance(columns, str) else known if columns is None else columns
        for name in wanted:
            if name not in known:
                raise _unknown("column", name, list(known))
        index = pd.RangeIndex(part.start, part.stop, name="game") + self.first_game
        if level == "seats":
            index = pd.MultiIndex.from_product([index, range(layout["seat_count"])],
                                               names=["game", "seat"])
        cells = {name: _decoded(known[name], group[level][name][part].ravel()) for name in wanted}
        return pd.DataFrame(cells, index=index)


def _open(path: str) -> Any:
    if not os.path.exists(path):
        raise FileNotFoundError(2, "No such results file", path)
    try:
        file = h5py.File(path, "r")
    except OSError as error:
        if error.errno == errno.EAGAIN or "already open" in str(error):
            raise ResultsError(f"{path} is in use: it is open for writing elsewhere") from error
        raise ResultsError(f"{path} is not a whole HDF5 file that can be read") from error
    fault = None
    if str(file.attrs.get("format")) != "balanza" or "variants" not in file:
        fault = "is not a balanza results file"
    elif file.attrs["format_version"] > _NEWEST_FORMAT:
        fault = f"has format {file.attrs['format_version']}; this module reads {_NEWEST_FORMAT}"
    if fault:
        file.close()
        raise ResultsError(f"{path} {fault}")
    return file


def _unknown(what: str, name: object, known: Sequence[str]) -> ResultsError:
    return ResultsError(f"there is no {what} {name!r}; the file has: {', '.join(known)}")


def _decoded(column: _Json, cells: Any) -> Any:
    """Names as categories, and numbers as int64, so that arithmetic on them does not wrap."""
    numbers = cells.astype(np.int64)
    if "values" in column:
        return pd.Categorical.from_codes(numbers, [value["id"] for value in column["values"]])
    if column["min"] == _ABSENT:
        return pd.arrays.IntegerArray(numbers, numbers == _ABSENT)
    return numbers


def _sums(dataset: Any) -> list[tuple[int, int, int]]:
    """The first three 128-bit sums of each row: games, x and y."""
    def signed(row: Any, index: int) -> int:
        return int.from_bytes(row[2 * index:2 * index + 2].tobytes(), "little", signed=True)

    rows = dataset[()].astype("<u8")
    return [(signed(row, 0), signed(row, 1), signed(row, 2)) for row in rows]


def _ratio(x: int, y: int) -> float:
    return x / y if y else float("nan")


def _scale(metric: _Json) -> float:
    return float(metric["multiplier"] or 1) / float(metric["divisor"] or 1)


def _positions(axis: _Json) -> list[str | int]:
    if "names" in axis:
        return [name["id"] for name in axis["names"]]
    return [axis["first"] + i * (axis["step"] or 1) for i in range(axis["count"])]


def _tally_values(meaning: str, cells: pd.DataFrame, games: int) -> pd.Series:
    if meaning == "rate":
        return cells["hits"] / cells["trials"]
    if meaning == "mean":
        return cells["sum"] / cells["samples"]
    if meaning == "per_game":
        return cells["count"] / games
    rows = cells["count"].groupby(level="row")
    whole = rows.transform("sum")
    return (cells["count"] if meaning == "share" else whole - rows.cumsum()) / whole
