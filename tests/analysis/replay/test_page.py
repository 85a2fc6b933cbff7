"""The replay page, driven in Chromium."""

import json
import re

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from browser import PHONE, browser  # noqa: F401

pytestmark = pytest.mark.plain_build

HOSTILE = "</script><img src=x onerror=alert(1)> & <b>"


class Page:
    """One game, as a page in the browser and as JSON to hold it against."""

    def __init__(self, balanza, tab, experiment, lang="en", **look):
        file = balanza.write("game.json", json.dumps(experiment))
        arguments = ("replay", file, "--game", 1, "--lang", lang)
        balanza(*arguments, "-o", "game.html")
        self.replay = balanza.json(*arguments)
        self.tab = tab
        tab.open(balanza.folder / "game.html", **look)

    def find(self, selector):
        return self.tab.driver.find_element(By.CSS_SELECTOR, selector)

    def press(self, *keys):
        self.find("body").send_keys(*keys)

    def step(self):
        return int(self.find("#position").get_property("value"))

    def texts(self, selector):
        return self.tab.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".filter((e) => e.checkVisibility()).map((e) => e.firstChild.textContent.trim())",
            selector,
        )

    def told(self, keep):
        """The page's lines: by step, results before reasons, and with names for numbers."""
        events = sorted(filter(keep, self.replay["events"]),
                        key=lambda event: (event["step"], event["style"] == "reason"))
        names = self.texts("#rows td:first-child")
        return [re.sub(r"Player (\d+)", lambda found: names[int(found[1]) - 1], event["text"])
                for event in events]

    def reach(self, step):
        self.tab.run(f"location.hash = '#{step}'")
        WebDriverWait(self.tab.driver, 30, 0.05).until(lambda _: self.step() == step)

    def off_screen(self):
        """What reaches past either side of the window, though a box might scroll to it."""
        return self.tab.run(
            "return [...document.querySelectorAll('body *:not(svg *)')].filter((e) => {"
            "const box = e.getBoundingClientRect();"
            "return box.width && (box.left < 0 || box.right > innerWidth); })"
            ".map((e) => e.outerHTML)"
        )


@pytest.fixture
def page(balanza, browser):  # noqa: F811
    return lambda experiment, **look: Page(balanza, browser, experiment, **look)


def test_buttons_and_keys_step_through_the_story(page):
    mafia = page({"game": "mafia"})
    assert mafia.texts("#story li:not(.smell)") == mafia.told(lambda event: event["step"] == 0)
    assert len(mafia.texts("#rows td:first-child")) == len(mafia.replay["seats"])
    mafia.find("#next").click()
    mafia.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert mafia.step() == 2
    assert mafia.texts("#story .now:not(.smell)") == mafia.told(lambda e: e["step"] == 2)
    mafia.find("#reasons").click()
    assert mafia.texts("#story li:not(.smell)") == mafia.told(
        lambda event: event["step"] <= 2 and event["style"] != "reason"
    )
    mafia.press(Keys.END, Keys.RIGHT)
    assert mafia.texts("#story li")[-1].startswith("Outcome:")
    assert mafia.texts("#rows .faint td:first-child"), "somebody has died"
    mafia.find("#first").click()
    mafia.find("#back").click()
    assert mafia.step() == 0 and not mafia.texts("#rows .faint td:first-child")
    assert mafia.tab.faults() == []


def test_a_real_time_game_plays_pauses_and_skips_to_events(page):
    fresa = page({"game": "fresa"}, dark=True)
    opening = fresa.find("#marks").get_property("innerHTML")
    steps = sorted({event["step"] for event in fresa.replay["events"]})
    fresa.press(Keys.DOWN, Keys.DOWN, Keys.DOWN, Keys.UP)
    assert fresa.step() == steps[2]
    fresa.press(Keys.SPACE)
    WebDriverWait(fresa.tab.driver, 30, 0.05).until(lambda _: fresa.step() > steps[2] + 3)
    fresa.press(Keys.LEFT)
    assert fresa.find("#play").get_attribute("aria-pressed") == "false"
    assert fresa.find("#marks").get_property("innerHTML") != opening
    fresa.press(Keys.HOME)
    assert fresa.find("#marks").get_property("innerHTML") == opening
    assert fresa.tab.console_errors() + fresa.tab.requests() == []


def test_a_map_fits_a_phone_and_users_text_stays_text(page, balanza):
    board = (balanza.root / "src/games/machiavelli/data/italy.yaml").read_text(encoding="utf-8")
    balanza.write("map.yaml", board.replace("{name: Florence,", f'{{name: "{HOSTILE}",'))
    experiment = {"game": "machiavelli", "title": HOSTILE, "setup": {"map": "map.yaml"}}
    italy = page(experiment, width=PHONE)
    italy.reach(2)
    assert italy.find("#marks .shaft") and italy.find("#marks .body")
    assert italy.find("[data-spot][style]")
    assert {"City", "Army", "Fleet", "Garrison", "Advance"} <= set(italy.find("#key").text.split())
    whole = italy.find(".board").get_dom_attribute("viewBox")
    for zoomed in (True, False):
        italy.find(".board").click()
        assert (italy.find(".board").get_dom_attribute("viewBox") != whole) == zoomed
    assert italy.texts("#title") == [HOSTILE] and HOSTILE in italy.texts("#rows td:first-child")
    assert any(HOSTILE in line for line in italy.texts("#story li"))
    assert italy.tab.run("return document.querySelectorAll('img, b').length") == 0
    assert italy.tab.run("return document.documentElement.scrollWidth") <= PHONE
    assert italy.tab.console_errors() + italy.tab.requests() == []


def test_players_sit_round_a_table_and_the_end_names_the_winners(page):
    mafia = page({"game": "mafia"})
    names = mafia.texts("#rows td:first-child")
    assert set(names) <= set(mafia.texts("#marks .words")) and "Player 1" not in names
    assert not mafia.texts("#result")
    shafts = set()
    for step in range(int(mafia.find("#position").get_attribute("max")) + 1):
        mafia.reach(step)
        shafts |= set(mafia.tab.run(
            "return [...document.querySelectorAll('#marks .shaft')].map((e) => e.classList.value)"))
    assert shafts == {"shaft", "shaft dashed"}, "votes and visits"
    winners = [name for name, seat in zip(names, mafia.replay["seats"]) if seat["won"]]
    assert mafia.find("#winners").text == ", ".join(winners)
    deaths = [line for line in mafia.texts("#summary a") if line.startswith("†")]
    assert len(deaths) == len(mafia.texts("#rows .faint td:first-child"))


# The last Fresa hardly moves, and its ball hits an idle player in the tick of release, 56.
SITTING_DUCK = {
    "game": "fresa", "bots": "idle", "setup": {"lives": 1, "level": ["." * 8] * 7 + ["P.....F."]},
    "rules": {"walk": 0.01, "peace": 0, "throw_chance": "100%", "ball_speed": 400}}


def test_a_hit_is_drawn_marked_and_explained_at_its_step(page):
    fresa = page(SITTING_DUCK)
    assert fresa.texts("#story .smell") == []
    fresa.find("#summary a").click()
    assert fresa.step() == 56
    assert fresa.texts("#rows tr:first-child td") == ["Player", "hit", "0 lives"]
    assert fresa.tab.run(
        "const box = document.querySelector('#marks .burst').getBBox();"
        "return [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)") == [10, 150]
    assert fresa.find("#ticks .team0").get_attribute("style") == "left: 100%;"
    assert any("nobody could" in line for line in fresa.texts("#story .now.smell"))


def test_space_always_plays_and_the_address_follows(page):
    """The game is a long one, since playing stops by itself at its end."""
    fresa = page({"game": "fresa", "bots": "idle", "setup": {"fresas": 1, "lives": 99}})
    for control in ("#next", "#reasons", "#speed", "#play", "#summary summary"):
        for playing in ("true", "false"):
            fresa.find(control).send_keys(Keys.SPACE)
            assert fresa.find("#play").get_attribute("aria-pressed") == playing
    assert fresa.find("#reasons").is_selected()
    fresa.press(Keys.RIGHT, Keys.RIGHT)
    WebDriverWait(fresa.tab.driver, 30, 0.05).until(
        lambda driver: driver.current_url.endswith(f"#{fresa.step()}"))


@pytest.mark.parametrize("game", ["mafia", "machiavelli", "fresa"])
def test_nothing_is_off_screen_or_overlaps_on_a_phone(page, game):
    small = page({"game": game}, lang="es", width=PHONE, dark=True)
    small.reach(3)
    assert small.off_screen() == []
    assert small.tab.faults() == []
