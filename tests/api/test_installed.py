"""The library as `make install` leaves it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.plain_build


def output_of(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture(scope="module")
def prefix(module_balanza):
    """Installs what is built, without building it again."""
    build = Path(module_balanza.program).parent
    stage = module_balanza.folder
    output_of("make", "install", f"BUILD={build}", f"DESTDIR={stage}", "PREFIX=/opt/balanza",
              "-o", build / "balanza", "-o", build / "libbalanza.so", cwd=module_balanza.root)
    return stage / "opt/balanza"


def test_the_example_builds_against_it_and_plays_the_programs_games(prefix, module_balanza):
    environment = {**os.environ, "PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig",
                   "PKG_CONFIG_SYSROOT_DIR": str(module_balanza.folder),
                   "LD_LIBRARY_PATH": f"{prefix}/lib"}
    flags = output_of("pkg-config", "--cflags", "--libs", "balanza", env=environment).split()
    example = module_balanza.folder / "example"
    output_of("cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-o", example,
              prefix / "share/doc/balanza/examples/first_loss.c", *flags)
    told = output_of(example, env=environment)

    module_balanza.write("e.yaml", "{game: mafia, setup.roles: {villager: 6, sheriff: 1, goon: 2}}")
    summary = module_balanza("run", "e.yaml", "-n", 2000, "--set", "log=totals").stdout
    first = module_balanza("find", "results/e.h5", "--where", "outcome=mafia", "--limit", 1).stdout
    assert told == summary + module_balanza("replay", "results/e.h5", "--game", int(first)).stdout


def test_it_exports_the_headers_names_and_nothing_else(prefix):
    symbols = output_of("nm", "-D", "--defined-only", "-j", prefix / "lib/libbalanza.so").split()
    header = re.sub(r"/\*.*?\*/", "", (prefix / "include/balanza.h").read_text(), flags=re.DOTALL)
    assert sorted(symbols) == sorted(re.findall(r"\b(balanza_\w+)\(", header))


def test_it_calls_nothing_that_prints_or_exits(prefix):
    wanted = output_of("nm", "-D", "-u", "-j", prefix / "lib/libbalanza.so").split()
    forbidden = {"exit", "_exit", "stdout", "stderr", "printf", "puts", "signal", "sigaction"}
    assert not forbidden & {name.split("@")[0] for name in wanted}


def test_the_python_module_finds_it(prefix, module_balanza):
    script = "import balanza; print(balanza.run('game: fresa', 3)['variants'][0]['games'])"
    environment = {"PYTHONPATH": f"{prefix}/share/balanza/python"}
    assert output_of(sys.executable, "-c", script, env=environment, cwd=prefix) == "3\n"
