"""Games to tell, and ways to read what is told."""

import json
import re
import shutil
from functools import cache
from pathlib import Path
from random import Random

from typer.testing import CliRunner

from tests.commands import ROOT, workbench
from workbench.cli.app import app
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.tools.replay.options import new_game
from workbench.tools.replay.playthrough import PlayablePack, Playthrough
from workbench.tools.replay.text import Reader

FIXTURES = ROOT / "tests" / "fixtures"
SMUGGLERS, STORM = str(ROOT / "tests/buckleforest/smugglers.yaml"), str(ROOT / "tests/bosk/storm.yaml")


@cache
def playable_of(pack, *changes):
    return PlayablePack(load_pack(pack, list(map(parse_change, changes))))


def random_game(playable, seed, players=3, moves=10_000):
    playthrough, random = (
        Playthrough(playable, new_game(playable.design, players, None, None, None, seed)),
        Random(seed),
    )
    while not playthrough.is_over and len(playthrough.made) < moves:
        playthrough.make(random.choice(list(playthrough.options)))
    return playthrough


def text_of(steps):
    return "\n".join(Reader().read(steps))


def stored_run(game):
    """These are never made again: each later release must open them as they are."""
    shutil.copytree(FIXTURES / f"replays-1-{game}", "run")
    return "run"


def saved_game(game):
    return shutil.copy(FIXTURES / f"saved-1-{game}.json", "game.json")


def told(*arguments):
    result = workbench("replay", *arguments)
    assert result.exit_code == 0, result.stderr
    return result.stdout


def play(*arguments, typing=(), status=0):
    script = "".join(f"{line}\n" for line in typing)
    result = CliRunner().invoke(app, ["play", *map(str, arguments)], input=script, catch_exceptions=False)
    assert result.exit_code == status, result.stderr
    return result.output


def read(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def edit(path, change):
    document = read(path)
    change(document)
    Path(path).write_text(json.dumps(document), encoding="utf-8")


def games_in_page(path):
    page = Path(path).read_text(encoding="utf-8")
    return json.loads(re.search(r'class="replay".*?application/json">(.*?)</script>', page, re.DOTALL)[1])
