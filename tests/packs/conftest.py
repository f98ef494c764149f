"""A toy game with its own shipped packs, so that these tests depend on no real content."""

from pathlib import Path
from typing import Annotated

import pytest

from workbench.engine import packs
from workbench.inputs.packs import locate
from workbench.inputs.schema import Id, Model, OneOf, Raw, Text, Whole, validate

MEADOW = """\
game: toy
tokens:
  Barn Owl:
    count: 4
    on_win:
      - draw: 1
      - draw: {amount: 2, for: me}
  badger:
    count: 3
    cost: {gold: 1, wood: 2}
  hex: {count: 1}
wizards:
  fox: {count: 1}
"""


class Piece(Model):
    count: Annotated[int, Whole(0, 60)] = 1
    name: Text = ""
    text: Text = ""
    cost: Raw | None = None
    on_win: Raw | None = None


class Rulings(Model):
    losers: Annotated[str, OneOf("keep", "remove")] = "keep"


class Toy(Model):
    format: Annotated[int, Whole(1, 1)]
    game: Text
    tokens: dict[Id, Piece]
    wizards: dict[Id, Piece]
    rulings: Rulings = Rulings()


class ToyGame:
    model, vocabulary, why_no_changes = Toy, None, ""

    def read(self, tree):
        return validate(Toy, tree)

    def implied_ids(self, tree, section):
        return ["hex-fox"] if section == "tokens" else []


def write(name, text):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return str(name)


@pytest.fixture(autouse=True)
def toy_world(tmp_path, monkeypatch):
    content = tmp_path / "content"
    write(content / "meadow/pack.yaml", MEADOW)
    write(content / "meadow/night.yaml", "extends: meadow\ntokens:\n  barn-owl: {count: 8}")
    write(content / "meadow/examples.yaml", "[]")
    write(content / "meadow/night-examples.yaml", "[]")
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")
    monkeypatch.setattr(locate, "CONTENT", content)
    monkeypatch.setattr(packs, "find_game", lambda node: ToyGame())
