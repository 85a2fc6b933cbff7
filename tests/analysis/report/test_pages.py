"""Every kind of report in a real browser."""

import json

import pytest
from browser import DESKTOP, PHONE, browser  # noqa: F401

pytestmark = pytest.mark.plain_build

PAPER = 720
LONG = "</script><b>a|b " + "a name that never ends " * 6 + "W" * 60
SMALL_LIST = {"bots": "lottery", "setup": {"roles": {"villager": 7, "doctor": 1, "goon": 2}}}
ROLES = """sheriff investigator lookout spy psychic doctor bodyguard crusader trapper vigilante
    veteran vampire_hunter jailor escort mayor medium retributionist transporter godfather mafioso
    ambusher disguiser forger framer hypnotist janitor blackmailer consigliere consort jester
    executioner witch serial_killer arsonist werewolf juggernaut survivor amnesiac guardian_angel
    vampire medusa""".split()
FAIR = {"town": ["45%", "55%"]}
EXPERIMENTS = {
    "every_role": {
        "game": "mafia", "title": LONG, "games": 600, "bots": "random",
        "setup": {"roles": {"anyone": 12, "goon": 1, "villager": 2}, "slots": {"anyone": ROLES}},
        "targets": {**FAIR, "metrics.length": {"min": 4}, "spread": {"max": "30%"}},
        "variants": {LONG: {"rules": {"bullets": 1}}, "=1+1": {}},
    },
    "sweep": {
        "game": "mafia", "games": 30, "targets": FAIR, **SMALL_LIST,
        "sweep": {"setup.roles.villager": {"min": 5, "max": 24},
                  "rules.bullets": {"min": 1, "max": 10}},
    },
    "roles": {"game": "mafia", "games": 100, "study": "roles", **SMALL_LIST},
    "search": {
        "game": "mafia", "bots": "lottery", "targets": FAIR,
        "tune": {"budget": 5000, "top": 2, "roles": {
            "players": {"min": 7, "max": 8}, "pool": ["villager", "goon"], "min": {"goon": 1}}},
    },
    "map": {"game": "machiavelli", "games": 10},
    "skill": {"game": "fresa", "games": 10, "study": "skill", "targets": {"clear": ["65%", "75%"]}},
}


@pytest.fixture(scope="module")
def page(module_balanza):
    def build(name, language="en"):
        module_balanza.write(f"{name}.json", json.dumps(EXPERIMENTS[name]))
        command = "tune" if "tune" in EXPERIMENTS[name] else "run"
        module_balanza(command, f"{name}.json", "-j1", "--no-report")
        module_balanza("report", f"results/{name}.h5", "--lang", language, "-o", "page.html")
        return module_balanza.folder / "page.html"
    return build


@pytest.mark.parametrize("name, language", zip(EXPERIMENTS, ["en", "es"] * 3))
def test_a_page_is_sound_at_any_width(browser, page, name, language):  # noqa: F811
    browser.open(page(name, language))
    assert browser.run("return document.querySelectorAll('figure svg').length") > 0
    assert browser.run("""return Array.from(document.links, (link) => link.hash)
        .filter((hash) => !document.querySelector(hash))""") == []
    for width, media in [(DESKTOP, "screen"), (PHONE, "screen"), (PAPER, "print")]:
        browser.show_as(width, media=media)
        assert browser.faults() == []
    browser.open(browser.address.removeprefix("file://"), width=PHONE)
    assert browser.run("""return Array.from(document.querySelectorAll(':not(details) > .scroll'))
        .filter((frame) => frame.scrollWidth > frame.clientWidth)
        .map((frame) => frame.textContent.slice(0, 80))""") == []
    if name == "every_role":
        assert browser.run("return document.querySelectorAll('#roles + figure .name').length") == 43
        assert browser.driver.title == LONG
        assert browser.run("return document.querySelector('h1').children.length") == 0


def test_tables_sort_and_colours_follow_the_screen(browser, page):  # noqa: F811
    browser.open(page("skill"), dark=True)
    background = "return getComputedStyle(document.body).backgroundColor"
    assert browser.run(background) == "rgb(20, 23, 28)"
    browser.show_as(dark=True, media="print")
    assert browser.run(background) == "rgb(255, 255, 255)"
    orders = [browser.run("""const table = document.querySelector('#metrics + div table');
        table.querySelectorAll('th button')[1].click();
        return Array.from(table.tBodies[0].rows, (row) => Number(row.cells[1].dataset.order))""")
              for _ in range(2)]
    assert len(orders[0]) > 2 and orders[1] == sorted(orders[0]) == orders[0][::-1]


def test_a_tap_enlarges_a_map_on_a_phone(browser, page):  # noqa: F811
    browser.open(page("map"), width=PHONE)
    board = browser.driver.find_element("css selector", ".map .board")
    assert board.size["width"] < PHONE
    board.click()
    assert board.size["width"] > 1.5 * PHONE


def test_the_browser_sees_faults(browser, tmp_path):  # noqa: F811
    (tmp_path / "bad.html").write_text(
        '<img src="gone.png"><p style="width:2000px">wide</p><svg width="200" height="50">'
        '<text y="20">one</text><text x="5" y="22">two</text><text x="190" y="40">three</text>')
    browser.open(tmp_path / "bad.html")
    assert browser.console_errors() and browser.requests()[0].endswith("gone.png")
    assert browser.layout_faults()[:2] == ['"one" overlaps "two"', '"three" is cut off']
    assert "too wide" in browser.layout_faults()[2]
