"""Has a browser that the user already owns turn the page into a PDF."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from workbench.inputs.problems import InputError, Place, refusal

PATIENCE = 300  # seconds
_COMMANDS = (
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    *("microsoft-edge", "microsoft-edge-stable", "msedge"),
)
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_LINUX_PROGRAMS = ("/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium")
_OPTIONS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-extensions", "--use-mock-keychain"),
    *("--disable-background-networking", "--disable-component-update", "--no-pdf-header-footer"),
)


def find_browser(place: Place, instead: str = "") -> str:
    """`instead` is what the user can do without one."""
    for candidate in (*_COMMANDS, *_usual_places()):
        if found := shutil.which(candidate):
            return found
    fix = f"Install one, or {instead}" if instead else "Install one."
    raise refusal(place, f"This needs Chrome, Chromium or Edge to draw the pieces, and none was found. {fix}")


def _usual_places() -> list[str]:
    if sys.platform == "darwin":
        folders = ("/Applications", os.path.expanduser("~/Applications"))
        return [f"{folder}/{app}.app/Contents/MacOS/{app}" for folder in folders for app in _MAC_APPS]
    if sys.platform == "win32":
        roots = filter(None, map(os.environ.get, _WINDOWS_FOLDERS))
        return [str(Path(root, program)) for root in roots for program in _WINDOWS_PROGRAMS]
    return list(_LINUX_PROGRAMS)


def print_to_pdf(browser: str, page: Path, pdf: Path, place: Place, instead: str = "") -> None:
    def failure(reason: str) -> InputError:
        fix = f"Instead, {instead}" if instead else "See that it starts, and try again."
        return refusal(place, f"{browser} made no PDF: {reason}. {fix}")

    # A profile of its own keeps it from handing the job to a window that is already open.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [browser, *_OPTIONS, f"--user-data-dir={profile}", f"--print-to-pdf={pdf.resolve()}"]
        if sys.platform != "win32" and os.geteuid() == 0:
            command.append("--no-sandbox")  # it refuses to start as root otherwise
        command.append(page.resolve().as_uri())
        try:
            ended = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=PATIENCE)
        except subprocess.TimeoutExpired:
            raise failure(f"it had not finished after {PATIENCE // 60} minutes") from None
        except OSError as error:
            raise failure(f"it would not start ({error.strerror})") from None
    if not (pdf.is_file() and pdf.read_bytes().rstrip().endswith(b"%%EOF")):
        said = ended.stderr.decode(errors="replace").strip().splitlines()
        raise failure(f"it said “{said[-1]}”" if said else "it gave no reason")
