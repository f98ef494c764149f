"""Opens a page in Chromium and checks that it works."""

import asyncio
import os
import shutil
from contextlib import ExitStack, contextmanager
from functools import cache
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
    address, faults = Path(path).resolve().as_uri(), []

    def note_request(request):
        if request.url != address and not request.url.startswith(("data:", "blob:")):
            faults.append(f"request: {request.url}")

    def note_message(message):
        if message.type == "error":
            faults.append(f"console error: {message.text}")

    with fresh_context(viewport=viewport, offline=True) as context:
        page = context.new_page()
        page.on("request", note_request)
        page.on("console", note_message)
        page.on("pageerror", lambda error: faults.append(f"page error: {error}"))
        page.goto(address)
        page.wait_for_selector("body.drawn", state="attached")
        yield page, faults


@contextmanager
def fresh_context(**options):
    """In the one Chromium of this process. It shares no storage or history with any other context."""
    browser, loop = _launch(chromium())
    with _running(loop), browser.new_context(**options) as context:
        yield context


def close_browser():
    _launch.cache_clear()
    _launched.close()


_launched = ExitStack()


@cache
def _launch(executable):
    with _running(None), ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = stack.enter_context(playwright.chromium.launch(executable_path=executable))
        loop, closing = asyncio.get_running_loop(), stack.pop_all()
    _launched.callback(_running(loop)(closing.close))
    return browser, loop


@contextmanager
def _running(loop):
    """Playwright leaves its event loop marked as running, which would mislead Dask and asyncio in later tests."""
    before = asyncio._get_running_loop()
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(before)


def chromium():
    for name in BROWSERS:
        if executable := shutil.which(name):
            return executable
    reason = f"No Chromium on PATH (looked for {', '.join(BROWSERS)})."
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)
