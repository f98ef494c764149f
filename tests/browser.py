"""Opens a page in Chromium and checks that it works."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
DESKTOP = {"width": 1280, "height": 900}
PHONE = {"width": 375, "height": 740}

# Axes alone do not count: a chart needs a mark that came from data.
EMPTY_CHARTS = """() => [...document.querySelectorAll(".chart")].filter((chart) => {
    const marks = [...chart.querySelectorAll(".trace .point, .trace .js-line, .hm image")];
    return !marks.some((mark) => { const box = mark.getBoundingClientRect(); return box.width && box.height; });
}).map((chart) => chart.getAttribute("aria-label"))"""


def assert_page_is_sound(path):
    """Fails on a console error, a page error, a network request, an empty chart or a page too wide for a phone."""
    with opened(path, PHONE) as (page, faults):
        if not page.locator(".chart").count():
            faults.append("no charts")
        faults += [f"empty chart: {label}" for label in page.evaluate(EMPTY_CHARTS)]
        if page.evaluate("document.documentElement.scrollWidth") > PHONE["width"]:
            faults.append("wider than a phone")
    assert not faults, "\n".join(faults)


@contextmanager
def opened(path, viewport=DESKTOP):
    """The page once its charts are drawn, and a list of what goes wrong in it."""
    executable, address = chromium(), Path(path).resolve().as_uri()
    faults = []

    def note_request(request):
        if request.url != address and not request.url.startswith(("data:", "blob:")):
            faults.append(f"request: {request.url}")

    def note_message(message):
        if message.type == "error":
            faults.append(f"console error: {message.text}")

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=executable) as browser:
        page = browser.new_page(viewport=viewport, offline=True)
        page.on("request", note_request)
        page.on("console", note_message)
        page.on("pageerror", lambda error: faults.append(f"page error: {error}"))
        page.goto(address)
        page.wait_for_selector("body.drawn", state="attached")
        yield page, faults


def chromium():
    for name in BROWSERS:
        if executable := shutil.which(name):
            return executable
    reason = f"No Chromium on PATH (looked for {', '.join(BROWSERS)})."
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
