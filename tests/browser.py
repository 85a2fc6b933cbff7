"""Headless Chromium for the tests of pages. Import the `browser` fixture to use it."""

import json
import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.support.wait import WebDriverWait

LAYOUT_FAULTS = (Path(__file__).parent / "support/layout_faults.js").read_text(encoding="utf-8")
FLAGS = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
]
DESKTOP, PHONE = 1100, 360


class Browser:
    """One tab. `driver` is Selenium's, for clicking and reading."""

    def __init__(self, profile):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        for flag in FLAGS + [f"--user-data-dir={profile}"] + ["--no-sandbox"] * is_root:
            options.add_argument(flag)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
        self.driver = webdriver.Chrome(
            service=Service(shutil.which("chromedriver")), options=options)
        self.driver.get("about:blank")
        self.address = None

    def show_as(self, width=DESKTOP, dark=False, media="screen", height=900):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {
            "media": media,
            "features": [{"name": "prefers-color-scheme", "value": "dark" if dark else "light"}]})
        self.look = f"{media} and (width: {width}px)"
        self.await_look()

    def await_look(self):
        """Emulation reaches the page a little after its command returns."""
        WebDriverWait(self.driver, 30, 0.05).until(
            lambda _: self.run("return matchMedia(arguments[0]).matches", self.look))

    def open(self, path, **look):
        """Loads a file, after dropping what earlier pages logged. Takes show_as()'s arguments."""
        self.show_as(**look)
        self.driver.get_log("browser")
        self.driver.get_log("performance")
        self.address = Path(path).resolve().as_uri()
        self.driver.get(self.address)
        self.await_look()

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def console_errors(self):
        logged = self.driver.get_log("browser")
        return [entry["message"] for entry in logged if entry["level"] in ("SEVERE", "WARNING")]

    def requests(self):
        """What the page asked for besides itself."""
        events = [json.loads(e["message"])["message"] for e in self.driver.get_log("performance")]
        asked = [event["params"] for event in events
                 if event["method"] == "Network.requestWillBeSent"]
        urls = [each["request"]["url"] for each in asked if each["documentURL"] == self.address]
        return [url for url in urls if url != self.address and not url.startswith("data:")]

    def layout_faults(self):
        """Sideways overflow of the page, and labels in its SVG that overlap or are cut off."""
        return self.run(LAYOUT_FAULTS + "return layoutFaults();")

    def faults(self):
        return self.console_errors() + self.requests() + self.layout_faults()


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    tab = Browser(tmp_path_factory.mktemp("chromium"))
    yield tab
    tab.driver.quit()
