"""One evening with the real command and a real browser. It is one test, since each step follows from the last."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser import DESKTOP, PHONE, fresh_context
from tests.commands import ROOT, write
from tests.watch.desk import LOPSIDED, MISSPELT, PLAIN

pytestmark = pytest.mark.browser

PATIENCE = 240_000  # the engine may have to be compiled
TAG = "</script><script>window.hacked = 1</script><img src=x onerror=window.hacked=1>"


@pytest.fixture
def watching(tmp_path):
    folder, faults = tmp_path, []
    file = write(folder / "mine.yaml", PLAIN)
    opener = Path(write(folder / "browser", f'#!/bin/sh\necho "$1" > {folder / "opened"}\n'))
    opener.chmod(0o755)
    command = [sys.executable, "-m", "workbench", "watch", file, "--bots", "random", "--games", "500"]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "BROWSER": str(opener)}
    with (
        fresh_context(viewport=DESKTOP) as context,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server,
    ):
        try:
            url, page = server.stdout.readline().strip(), context.new_page()
            page.set_default_timeout(PATIENCE)
            page.on("console", lambda message: message.type == "error" and faults.append(message.text))
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("request", lambda request: request.url.startswith(url) or faults.append(request.url))
            page.goto(url)
            page.wait_for_selector("[data-state=done]")
            yield SimpleNamespace(page=page, file=file, server=server, url=url, folder=folder, faults=faults)
        finally:
            server.kill()


def save(watching, text):
    """Gives the edit's number, once it has been played."""
    number = watching.page.locator("#edits li").count()
    write(watching.file, text)
    watching.page.wait_for_selector(f"[data-state=done][data-edit='{number}']")
    assert not watching.faults
    return number


def shows(locator, text):
    expect(locator).to_contain_text(text, timeout=PATIENCE)


def a_save_updates_the_page_and_a_broken_one_keeps_the_result(watching):
    page = watching.page
    assert (watching.folder / "opened").read_text().strip() == watching.url
    save(watching, LOPSIDED)
    shows(page.locator("[aria-live] #headline"), "the change raises")
    shows(page.locator("#changes"), "Bonus")
    shows(page.locator(".row", has_text="Seat 1's wins"), "higher")
    figures = page.inner_text("#figures")

    write(watching.file, MISSPELT)
    shows(page.locator("#broken"), "mine.yaml:3:11: `cuont` is not a setting")
    assert page.inner_text("#figures") == figures
    save(watching, PLAIN)
    assert not page.locator("#broken").count()


def the_keyboard_picks_a_baseline_and_updates_disturb_nothing(watching):
    page, number = watching.page, save(watching, LOPSIDED + "# Kept\n")
    page.locator(f"#edit-{number} summary").press("Enter")
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    shows(page.locator(":focus"), f"Edit {number} is the baseline")
    write(watching.file, MISSPELT)
    page.wait_for_selector("#broken")
    save(watching, PLAIN + "targets: {margin: ..99}")
    shows(page.locator(".row", has_text="Seat 1's wins"), "lower")
    assert page.inner_text(":focus") == f"Edit {number} is the baseline"
    with page.expect_download() as download:
        page.locator(f"#edit-{number} details[open]").get_by_text("mine.yaml").click()
    assert download.value.suggested_filename == "mine.yaml"
    assert Path(download.value.path()).read_text() == LOPSIDED + "# Kept\n"

    updated = page.inner_text("#live")
    page.locator(f"#edit-{number} summary").click()
    folded = page.inner_text("#live")
    page.reload()
    assert page.inner_text("#live") == folded != updated


def a_token_named_like_a_script_tag_stays_text_even_on_a_phone(watching):
    page = watching.page
    page.set_viewport_size(PHONE)
    token = f"tokens:\n  trick: {{name: '{TAG}', count: 3, on_faceup: [gain: 1]}}\n"
    save(watching, f"{PLAIN}name: '{TAG}'\ncaveats: ['{TAG}']\nwizards:\n  fox: {{name: '{TAG}'}}\n{token}")
    write(watching.file, f"{PLAIN}'{TAG}': 1")
    for is_reloaded in (False, True):
        if is_reloaded:
            page.reload()
        for part in ("#broken", "h1", "#changes .components", "#figures", "aside"):
            shows(page.locator(part), TAG)
        assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)
        assert page.evaluate("window.hacked") is None
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    save(watching, PLAIN)


def the_page_says_when_the_command_has_stopped(watching):
    assert watching.page.locator("#gone").is_hidden()
    watching.server.send_signal(signal.SIGTERM)
    printed, said = watching.server.communicate()
    assert (watching.server.returncode, printed) == (0, "")
    assert said.endswith("\nStopped.\n")
    assert "Traceback" not in said
    expect(watching.page.locator("#gone")).to_be_visible(timeout=PATIENCE)


def test_watching_from_the_first_save_to_the_end(watching):
    a_save_updates_the_page_and_a_broken_one_keeps_the_result(watching)
    the_keyboard_picks_a_baseline_and_updates_disturb_nothing(watching)
    a_token_named_like_a_script_tag_stays_text_even_on_a_phone(watching)
    the_page_says_when_the_command_has_stopped(watching)
