"""Every command in the manual is run as it is written there, with few games and, unless it names some, quick bots."""

import json
import re
import shlex
import subprocess
import tomllib
from contextlib import ExitStack
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
import yaml
from typer.main import get_command

from tests.commands import ROOT, workbench, write
from tests.runs.running import started, wait_until
from tests.test_docs import PAGES, blocks
from workbench.cli.app import app
from workbench.engine.packs import load_pack
from workbench.inputs.nodes import with_value
from workbench.inputs.yaml_writer import to_yaml

pytestmark = pytest.mark.usefixtures("in_empty_folder")

TUTORIAL = ROOT / "docs/guide/tutorial.md"
COMMANDS = get_command(app).commands
PLAYING = ("playtest", "compare", "sweep", "impact", "strategies", "tune")
# Of two like options, the later counts.
SMALLER = {
    **dict.fromkeys(PLAYING, ("--games", 1, "--no-report")),
    "tune": ("--games", 2, "--tries", 1, "--no-report"),
    "verify": ("--games", 2),
}


def lines_of(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [words for line in lines if (words := shlex.split(line, comments=True))]


def pack_shown(page, with_key=""):
    return next(block for block in blocks(ROOT / page, "yaml") if block.startswith("extends:") and with_key in block)


def files_named():
    """What the pages tell the reader to save, or suppose that they have."""
    aims = pack_shown("docs/guide/balancing.md", "targets:")
    write("mine.yaml", pack_shown("README.md") + aims.partition("\n")[2])
    write("aims.yaml", aims)
    write("old.yaml", "extends: buckleforest")
    write("new.yaml", "extends: buckleforest/advanced")
    write("tokens.csv", "Name,Qty,Rules\nMimic,4,\nAmbush,2,Draw two tokens.\n")


class Reader:
    """Follows one page from top to bottom."""

    def __init__(self, running):
        self.running, self.stand_ins = running, {"PACK": "buckleforest", "DIR": "run"}

    def follow(self, line):
        program, *arguments = (self.stand_ins.get(word, word) for word in line)
        getattr(self, program)(*arguments)

    def workbench(self, command, *arguments):
        if command in ("watch", "studio"):
            self.serve(command, *arguments)
            return
        smaller = SMALLER.get(command, ())
        if command == "playtest" and "--bots" in arguments and "greedy" in arguments:
            smaller = ("--games", 20, "--no-report")  # enough for the game that is then replayed
        elif command in PLAYING and "--bots" not in arguments:
            smaller = (*smaller, "--bots", "random")
        result = workbench(command, *arguments, *smaller)
        is_meant_to_fail = command == "verify" and "rulings.spent_tokens=removed" in arguments
        assert result.exit_code == int(is_meant_to_fail), result.stderr

    def serve(self, command, *arguments):
        quiet = () if "--no-open" in arguments else ("--no-open",)
        with started("-m", "workbench", command, *arguments, *quiet, stdout=subprocess.PIPE) as process:
            address = re.search(r"http://127\.0\.0\.1:\d+\S*", process.stdout.readline())[0]
            with build_opener(ProxyHandler({})).open(address) as page:
                assert page.status == 200

    def dask(self, kind, *arguments):
        loopback = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
        own = ("--port", 0, "--scheduler-file", "dask.json") if kind == "scheduler" else ("--no-nanny", "--nthreads", 1)
        self.running.enter_context(started("-m", "dask", kind, *arguments, *loopback, *own))
        file = Path("dask.json")
        wait_until(lambda: file.exists() and file.read_text().rstrip().endswith("}"))
        self.stand_ins["ADDRESS"] = json.loads(file.read_text())["address"]

    # The rest change the computer, so they are only rehearsed. CI runs `make test` from nothing.
    def make(self, target):
        rehearsal = subprocess.run(["make", "--dry-run", target], cwd=ROOT, capture_output=True, check=False)
        assert rehearsal.returncode == 0

    def pip(self, verb, target):
        extras = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"][
            "optional-dependencies"
        ]
        assert (verb, target) in [("install", "."), *(("install", f".[{extra}]") for extra in extras)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if lines_of(page) and page != TUTORIAL], ids=lambda page: page.name
)
def test_the_commands_on_a_page_run_in_order(page):
    files_named()
    with ExitStack() as running:
        reader = Reader(running)
        for line in lines_of(page):
            reader.follow(line)


def tutorial_steps():
    """Each block's language and text. One that belongs in a file is added to the file last named before it."""
    text = TUTORIAL.read_text(encoding="utf-8")
    for block in re.finditer(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if block[1] in ("yaml", "csv"):
            file = Path(re.findall(r"`(market/[\w.]+)`", text[: block.start()])[-1])
            file.parent.mkdir(exist_ok=True)
            with file.open("a", encoding="utf-8") as saved:
                saved.write(block[2])
        yield block[1], block[2]


@pytest.mark.slow
def test_the_tutorial_builds_bazaar_and_quotes_what_explain_prints():
    quotes = [text for language, text in tutorial_steps() if language == "text"]
    built, shipped = load_pack("market"), load_pack("bazaar")
    assert not built.warnings
    assert yaml.safe_load(to_yaml(built.tree)) == yaml.safe_load(to_yaml(with_value(shipped.tree, ["summary"], None)))
    assert " ".join(quotes[0].split()) in " ".join(workbench("explain", "market").stdout.split())


@pytest.mark.slow
def test_the_tutorial_can_be_followed_step_by_step():
    with ExitStack() as running:
        for language, text in tutorial_steps():
            for line in text.splitlines() if language == "sh" else ():
                Reader(running).follow(shlex.split(line, comments=True))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_command_hides_in_a_block_that_is_not_run(page):
    text = page.read_text(encoding="utf-8")
    assert len(re.findall(r"^workbench ", text, re.MULTILINE)) == sum(line[0] == "workbench" for line in lines_of(page))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_options_named_in_passing_exist(page):
    text = page.read_text(encoding="utf-8")
    options = {name: {flag for each in command.params for flag in each.opts} for name, command in COMMANDS.items()}
    for name, rest in re.findall(r"`workbench ([a-z]+)([^`]*)`", text):
        assert set(re.findall(r"--[\w-]+", rest)) <= options[name]
    assert set(re.findall(r"`(--\w[\w-]*)", text)) <= set().union(*options.values(), ["--help"])


def test_every_command_is_listed():
    page = ROOT / "docs/reference/commands.md"
    listed = re.findall(r"^\| `([a-z]+) \[?[A-Z]", page.read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(COMMANDS)
