"""Every command in the manual works, and every link leads somewhere.

An `sh` block is run as it stands. A `console` block shows work too long for a test, so its balanza
commands are run on a few games, and its make commands are only planned, with `make -n`. A `yaml`
block whose first line is `# NAME.yaml` is saved under that name for the commands after it.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

SHORTENED = """
balanza() {
    case $1 in
    run | audit | bench) command balanza "$@" -n 20 ;;
    tune) command balanza "$@" --set tune.budget=2k --set tune.top=1 ;;
    train) command balanza "$@" --set train.budget=2k ;;
    *) command balanza "$@" ;;
    esac
}
"""
PLANNED_MAKE = 'make() { command make -n -C "$ROOT" MAKE=true "$@" >/dev/null; }\n'
# These need another build, a launcher or root. CI's own steps and the benchmarks cover them.
NOT_RUN = re.compile(r"sudo |pip |mpirun |build/\w+/|scripts/|\S*python3 -m pytest")


def script_of(page):
    steps = [PLANNED_MAKE]
    for kind, block in re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(), re.M | re.S):
        saved = re.match(r"# (\S+\.yaml)\n", block)
        if kind == "yaml" and saved:
            steps.append(f"cat >{saved[1]} <<'END_OF_FILE'\n{block}END_OF_FILE")
        elif kind == "sh":
            steps.append(block)
        elif kind == "console":
            lines = re.findall(r"^\$ ((?:.*\\\n)*.*)", block, re.M)
            commands = [line for line in lines if not NOT_RUN.match(line)]
            steps.append("\n".join(["(", SHORTENED, *commands, ")"]))
    return "\n".join(steps).replace("build/balanza ", "balanza ")


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.plain_build
@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_commands_work(balanza, page):
    for folder in ("examples", "experiments", "tests/cases", "analysis/python"):
        shutil.copytree(ROOT / folder, balanza.folder / folder)
    (balanza.folder / "bin").mkdir()
    (balanza.folder / "bin/balanza").symlink_to(balanza.program)
    environment = {key: value for key, value in os.environ.items() if "MAKE" not in key}
    environment.update(PATH=f"{balanza.folder}/bin:/usr/bin:/bin", ROOT=str(ROOT),
                       BALANZA_LIBRARY=str(Path(balanza.program).parent / "libbalanza.so"))
    done = subprocess.run(
        ["bash", "-ec", script_of(page)], cwd=balanza.folder, env=environment,
        capture_output=True, text=True, timeout=300,
    )
    assert done.returncode == 0, done.stderr


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", re.sub(r"\]\([^)]*\)", "", page.read_text()), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    assert [name_of(page) for page in PAGES[1:] if f"({name_of(page)})" not in readme] == []


@pytest.mark.plain_build
def test_every_shipped_experiment_runs_and_is_answered(balanza):
    drafts = subprocess.run(
        ["scripts/make-results", "--draft"], cwd=ROOT, capture_output=True, text=True,
        env={**os.environ, "BALANZA": balanza.program},
    )
    assert drafts.returncode == 0, drafts.stderr
    passages = set(re.findall(r"^## (.*?): ", drafts.stdout, re.M))
    index = (ROOT / "results/README.md").read_text()
    for name in (passage for passage in passages if " " not in passage):
        assert (ROOT / f"results/{name}.md").exists() and f"]({name}.md)" in index
    for page in PAGES:
        assert set(re.findall(r"^<!-- make results: (.*) -->", page.read_text(), re.M)) <= passages
