"""The replay page, driven in Chromium."""

import json

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from browser import PHONE, browser  # noqa: F401

pytestmark = pytest.mark.plain_build

HOSTILE = "</script><img src=x onerror=alert(1)> & <b>"


class Page:
    """One game, as a page in the browser and as JSON to hold it against."""

    def __init__(self, balanza, tab, experiment, **look):
        arguments = ("replay", balanza.write("game.json", json.dumps(experiment)), "--game", 1)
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
        return [event["text"] for event in self.replay["events"] if keep(event)]


@pytest.fixture
def page(balanza, browser):  # noqa: F811
    return lambda experiment, **look: Page(balanza, browser, experiment, **look)


def test_buttons_and_keys_step_through_the_story(page):
    mafia = page({"game": "mafia"})
    assert mafia.texts("#story li") == mafia.told(lambda event: event["step"] == 0)
    assert len(mafia.texts("#rows td:first-child")) == len(mafia.replay["seats"])
    mafia.find("#next").click()
    mafia.press(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
    assert mafia.step() == 2
    assert mafia.texts("#story .now") == mafia.told(lambda event: event["step"] == 2)
    mafia.find("#reasons").click()
    assert mafia.texts("#story li") == mafia.told(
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
    italy.tab.run("location.hash = '#2'")
    WebDriverWait(italy.tab.driver, 30, 0.05).until(lambda _: italy.step() == 2)
    assert italy.find("#marks .shaft") and italy.find("#marks .body")
    assert italy.find("[data-spot][style]")
    whole = italy.find(".board").get_dom_attribute("viewBox")
    for zoomed in (True, False):
        italy.find(".board").click()
        assert (italy.find(".board").get_dom_attribute("viewBox") != whole) == zoomed
    assert italy.texts("#title") == [HOSTILE] and HOSTILE in italy.texts("#rows td:first-child")
    assert any(HOSTILE in line for line in italy.texts("#story li"))
    assert italy.tab.run("return document.querySelectorAll('img, b').length") == 0
    assert italy.tab.run("return document.documentElement.scrollWidth") <= PHONE
    assert italy.tab.console_errors() + italy.tab.requests() == []
