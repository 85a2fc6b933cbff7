"""Fixtures for the tests that drive the built program."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


class Balanza:
    """Runs the program in a scratch folder."""

    program = str(Path(os.environ.get("BALANZA", ROOT / "build/balanza")).resolve())
    root = ROOT

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, *arguments, code=0, **options):
        """Runs a command and checks its exit code, unless that is None."""
        done = subprocess.run(
            [self.program, *map(str, arguments)],
            cwd=self.folder, capture_output=True, text=True, timeout=120, **options,
        )
        assert code is None or done.returncode == code, done.stdout + done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self(*arguments, "--json", **options).stdout)

    def write(self, name, text):
        """Writes a file in the folder and gives its name back."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return name


@pytest.fixture
def balanza(tmp_path):
    return Balanza(tmp_path)


@pytest.fixture(scope="module")
def module_balanza(tmp_path_factory):
    """The same, with one folder for all the tests of a file."""
    return Balanza(tmp_path_factory.mktemp("module"))
