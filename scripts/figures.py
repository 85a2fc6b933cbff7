"""A JSON summary as the templates in results/answers see it. docs/building.md shows their use."""

from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]
COMMON_OUTCOME = 0.05
VERDICTS = {"inside": "Meets every target", "undecided": "Too close to call", "outside": "Misses"}


def percent(rate: float) -> str:
    """In whole points, but what happened is never rounded to 0%, nor what failed once to 100%."""
    nearest = min(rate, 1 - rate)
    decimals = 0
    while 0 < nearest * 100 * 10**decimals < 0.95:
        decimals += 1
    return f"{rate:.{decimals}%}"


def number(value: float) -> str:
    size = abs(value)
    return f"{value:,.{0 if size >= 100 or size == 0 else 2 if size >= 0.1 else 3}f}"


def markdown_table(rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---|" + "--:|" * (len(rows[0]) - 1), *lines[1:]])


class Change(NamedTuple):
    """A paired difference with its 95% interval. That of a rate is written in points."""

    value: float
    low: float
    high: float
    is_rate: bool = True

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0

    @property
    def as_a_gain(self) -> str:
        """A search that found nothing has proved nothing, which ± 0.0 would seem to say."""
        return str(self) if self.value else "none found"

    def __neg__(self) -> "Change":
        return Change(0 - self.value, -self.high, -self.low, self.is_rate)

    def __str__(self) -> str:
        scale, decimals = (100, 1) if self.is_rate else (1, 2)
        margin = max(self.high - self.value, self.value - self.low)
        return f"{self.value * scale:+.{decimals}f} ± {margin * scale:.{decimals}f}"


@dataclass
class Figure:
    """A rate or a mean. It is written in bold if it is outside its target.

    `verdict` is below, inside, above or undecided; None if there is no target.
    """

    label: str
    value: float | None
    is_rate: bool
    verdict: str | None
    change: Change | None

    def __str__(self) -> str:
        if self.value is None:
            return "–"
        text = percent(self.value) if self.is_rate else number(self.value)
        return f"**{text}**" if self.verdict in ("below", "above") else text


class Variant:
    """`variant[KEY]` is a figure, named as in `targets`: town, roles.jester, metrics.length."""

    def __init__(self, data: Json, metrics: dict[str, Json], bands: Json) -> None:
        self.data, self.metrics, self.bands = data, metrics, bands
        self.name: str = data["name"]
        verdicts = data["targets"].values()
        self.verdict = next((one for one in ("outside", "undecided") if one in verdicts), "inside")

    def __getitem__(self, key: str) -> Figure:
        group, _, name = key.rpartition(".")
        if key == "spread":
            entry, moved = self.data["spread"], None
        else:
            entries = self.data[group or "outcomes"]
            entry = entries.get(name, {}) if group == "roles" else entries[name]  # may be undealt
            moved = self.data.get(f"{group}_versus_base" if group else "versus_base", {}).get(name)
        described = self.metrics.get(name, {}) if group == "metrics" else {}
        is_rate = described.get("is_rate", group != "metrics")
        change = None
        if moved and moved["low"] is not None:
            change = Change(moved["difference"], moved["low"], moved["high"], is_rate)
        value = entry.get("rate", entry.get("mean", entry.get("value")))
        verdict = self.data["targets"].get(key)
        if verdict == "outside":
            least = self.bands[key][0]
            verdict = "below" if least is not None and value < least else "above"
        label = described.get("label", name.replace("_", " ").title())
        return Figure(label, value, is_rate, verdict, change)

    def ranked(self, group: str = "outcomes") -> list[Figure]:
        """The outcomes or roles that it has, the highest rate first."""
        figures = [self[key if group == "outcomes" else f"{group}.{key}"]
                   for key in self.data[group]]
        return sorted((one for one in figures if one.value is not None),
                      key=lambda one: -(one.value or 0))


class Worth(NamedTuple):
    """An entry of a study's ranking."""

    subject: str
    outcome: str
    worth: Change
    resolved: bool


class Results:
    """Its attributes and methods are the names that a template may use."""

    def __init__(self, summary: Json, description: Json) -> None:
        metrics = {metric["name"]: metric for metric in description["metrics"]}
        self.summary = summary
        for outcome in summary["variants"][0]["outcomes"]:  # a variant may lack one of its sides
            for data in summary["variants"]:
                data["outcomes"].setdefault(outcome, {})
        self.variants = [Variant(data, metrics, summary["target_bands"])
                         for data in summary["variants"]]
        self.base = self.variants[0]
        self.worths = [
            Worth(entry["variant"].split(" ", 1)[1], entry["outcome"],
                  Change(**entry["worth"]), entry["resolved"])
            for entry in summary["ranking"] if entry.get("worth")
        ]

    def variant(self, name: str) -> Variant:
        return {one.name: one for one in self.variants}[name]

    def at(self, *values: object) -> Variant:
        """The point of a sweep with these values, in the order of its paths."""
        return {tuple(one.data.get("point", {}).values()): one for one in self.variants}[values]

    def swept(self, path: str) -> list[object]:
        return list(dict.fromkeys(one.data["point"][path] for one in self.variants[1:]))

    def verdicts(self, base: str = "base") -> str:
        """Which set-ups meet the targets. `base` is what to call the first."""
        if len(self.variants) == 1:
            missed = [self.base[key].label for key, verdict in self.base.data["targets"].items()
                      if verdict == self.base.verdict != "inside"]
            return f"{VERDICTS[self.base.verdict]}{': ' if missed else ''}{', '.join(missed)}."
        sentences = []
        for verdict, words in VERDICTS.items():
            names = [base if one is self.base else one.name
                     for one in self.variants if one.verdict == verdict]
            if len(names) == len(self.variants):
                names = ["every set-up"]
            if names and verdict != "outside":
                sentences.append(f"{words}: {'; '.join(names)}.")
        return " ".join(sentences) or "No set-up meets every target."

    def heading(self, key: str) -> str:
        figure = self.base[key]
        if key not in self.summary["target_bands"]:
            return figure.label
        low, high = (end if end is None else f"{end * 100:g}%" if figure.is_rate else f"{end:g}"
                     for end in self.summary["target_bands"][key])
        band = f"{low} to {high}" if low and high else f"≥ {low}" if low else f"≤ {high}"
        return f"{figure.label} ({band})"

    def table(self, *keys: str, base: str = "base") -> str:
        """A row for each variant: of those figures, or the common outcomes and the targets."""
        common = [key for key in self.base.data["outcomes"]
                  if any((one[key].value or 0) >= COMMON_OUTCOME for one in self.variants)]
        targets = self.summary["target_bands"]
        outcomes = [key for key in self.base.data["outcomes"] if key in common or key in targets]
        columns = keys or tuple(dict.fromkeys([*outcomes, *targets]))
        return markdown_table(
            [["", *map(self.heading, columns)]]
            + [[base if one is self.base else one.name, *(str(one[key]) for key in columns)]
               for one in self.variants])

    def grid(self, key: str, corner: str, *first: object) -> str:
        """One figure over a sweep's last two paths. `first` holds the values of those before."""
        down, across = map(self.swept, list(self.variants[1].data["point"])[-2:])
        return markdown_table(
            [[corner, *map(str, across)]]
            + [[str(row), *(str(self.at(*first, row, column)[key]) for column in across)]
               for row in down])
