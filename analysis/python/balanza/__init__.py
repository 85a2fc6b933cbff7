"""balanza's engine, and its results files as pandas DataFrames.

    balanza.run({"game": "mafia"}, games=20_000)["variants"][0]["outcomes"]["town"]["rate"]

    with balanza.Results("results/mvp12.h5") as results:
        results.seats().groupby("role").won.mean()
"""

import importlib
from typing import TYPE_CHECKING, Any

from balanza.engine import InputError, odds, resolve, run, tune

if TYPE_CHECKING:
    from balanza.results import Results, ResultsError

__all__ = ["InputError", "Results", "ResultsError", "odds", "resolve", "run", "tune"]


def __getattr__(name: str) -> Any:
    """The reader is loaded when first used, as the engine needs neither h5py nor pandas."""
    if name in ("Results", "ResultsError"):
        return getattr(importlib.import_module("balanza.results"), name)
    raise AttributeError(f"module 'balanza' has no attribute {name!r}")
