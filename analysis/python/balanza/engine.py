"""Plays games through libbalanza."""

from __future__ import annotations

import ctypes
import functools
import json
import os
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Union

Json = dict[str, Any]
Source = Union[Mapping[str, Any], Sequence[Mapping[str, Any]], str, "os.PathLike[str]"]

_LIBRARY = "libbalanza.so.1"
_BAD_INPUT, _SYSTEM_FAILED, _OUT_OF_MEMORY = 2, 3, 5


class InputError(ValueError):
    """An experiment, a case or an option is wrong. The message has a line for each mistake."""


def run(experiment: Source, games: int | str | None = None, seed: int | None = None,
        threads: int | None = None, **options: Any) -> Json:
    """Plays an experiment, given as a dict, YAML text or a path, and returns its summary.

    Further options are the command's flags: `precision="1%"`, `set={"rules.bullets": 2}`, or
    `output="a.h5"` to keep the games for `Results`.
    """
    return _summary("run", experiment, games=games, seed=seed, threads=threads, **options)


def tune(experiment: Source, games: int | str | None = None, seed: int | None = None,
         threads: int | None = None, **options: Any) -> Json:
    """Searches for set-ups that meet the experiment's targets. The finalists are its variants."""
    return _summary("tune", experiment, games=games, seed=seed, threads=threads, **options)


def odds(source: Source, games: int | str | None = None, seed: int | None = None,
         threads: int | None = None, *, game: int | None = None, step: int | None = None,
         **options: Any) -> Json:
    """Plays on `games` times from a case, or from a game of an experiment or a results file.

    `game` is that game's number. Without `step`, the summary's `steps` has every step's chances.
    """
    return _summary("odds", source, games=games, seed=seed, threads=threads, game=game, step=step,
                    **options)


def resolve(case: Source) -> Any:
    """The result of a case; or a list of results, for a list of cases or a file of several."""
    results = [json.loads(line) for line in _call("resolve", case, {}).split("\n")[:-1]]
    return results if len(results) != 1 or isinstance(case, (list, tuple)) else results[0]


def _summary(command: str, source: Source, **options: Any) -> Json:
    summary: Json = json.loads(_call(command, source, {**options, "json": True}))
    return summary


@functools.cache
def _library() -> ctypes.CDLL:
    """Beside this module once it is installed; in a checkout, in the build folder."""
    module = Path(__file__).resolve().parent
    places = [module / _LIBRARY, module.parent.parent.parent / "build" / _LIBRARY]
    found = next((str(place) for place in places if place.exists()), _LIBRARY)
    library = ctypes.CDLL(os.environ.get("BALANZA_LIBRARY", found))
    library.balanza_open.restype = ctypes.c_void_p
    for name in ("output", "errors", "warnings"):
        getattr(library, f"balanza_{name}").restype = ctypes.c_char_p
    return library


def _is_path(source: Source) -> bool:
    """Text that could not be a map in YAML is taken for a path too, to be reported as missing."""
    if not isinstance(source, str):
        return isinstance(source, os.PathLike)
    return os.path.isfile(source) or not any(mark in source for mark in ("\n", ": ", "{"))


def _as_json(value: Any) -> str:
    """Paths, ranges and numpy's numbers and arrays are what notebooks have to hand."""
    def plain(item: Any) -> Any:
        if isinstance(item, os.PathLike):
            return os.fspath(item)
        if isinstance(item, Mapping):
            return dict(item)
        return item.tolist() if hasattr(item, "tolist") else list(item)

    try:
        return json.dumps(value, default=plain, allow_nan=False)
    except (TypeError, ValueError) as error:
        raise InputError(f"cannot be written as JSON: {error}") from error


def _words(options: Mapping[str, Any]) -> list[str]:
    words = []
    for key, value in options.items():
        name = key.replace("_", "-")
        if isinstance(value, Mapping):
            words += [f"{name}={path}={_as_json(item)}" for path, item in value.items()]
        elif value is True:
            words.append(name)
        elif value is not None and value is not False:
            words += [f"{name}={item}" for item in (value if isinstance(value, list) else [value])]
    return words


def _encoded(text: str) -> bytes:
    if "\0" in text:
        raise InputError("text may not hold a zero character")
    return text.encode(errors="surrogateescape")


def _call(command: str, source: Source, options: Mapping[str, Any]) -> str:
    library = _library()
    is_path = _is_path(source)
    text = None if is_path else _encoded(source if isinstance(source, str) else _as_json(source))
    words = [_encoded(word) for word in _words({**options, "file": source if is_path else None})]
    context = ctypes.c_void_p(library.balanza_open())
    if not context:
        raise MemoryError
    flags = (ctypes.c_char_p * (len(words) + 1))(*words)
    rest = {"odds": (None, flags), "resolve": (flags,)}.get(command, (flags, None))
    try:
        status = _interruptible(getattr(library, f"balanza_{command}"), context, text, *rest)
        output, errors, notes = (
            getattr(library, f"balanza_{name}")(context).decode(errors="replace")
            for name in ("output", "errors", "warnings"))
    finally:
        library.balanza_close(context)
    for line in notes.splitlines():
        warnings.warn(line, stacklevel=4)
    failure = {_BAD_INPUT: InputError, _SYSTEM_FAILED: OSError, _OUT_OF_MEMORY: MemoryError}
    if status in failure:
        raise failure[status](errors.rstrip())
    return str(output)


def _interruptible(function: Any, context: ctypes.c_void_p, *arguments: Any) -> int:
    """Python hears Ctrl-C only while it runs, so the call is made on a thread that it waits for."""
    with ThreadPoolExecutor(1) as worker:
        try:
            return int(worker.submit(function, context, *arguments).result())
        except BaseException:
            _library().balanza_cancel(context)
            raise
