import json
from functools import cache

import jsonschema
import pytest
import yaml

from tests.commands import ROOT, write
from tests.yaml_games.playing import packs_unlike_each_other
from workbench.engine.packs import load_pack
from workbench.engine.registry import shipped_games
from workbench.engine.yaml_games.game import GAME as YAML_GAME
from workbench.inputs.yaml_writer import to_yaml
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings
from workbench.tools.authoring.json_schema import pack_schema
from workbench.tools.authoring.reference import documented_words, reference_pages
from workbench.tools.authoring.samples import SAMPLE_ID, sample_of

GAMES = shipped_games()
VALIDATORS = {name: jsonschema.Draft7Validator(pack_schema(game)) for name, game in GAMES.items()}
VALIDATORS["yaml"] = jsonschema.Draft7Validator(pack_schema(YAML_GAME))
WORDS = [(name, word) for name, game in GAMES.items() if game.vocabulary for word in documented_words(game.vocabulary)]


@pytest.mark.parametrize(("file", "page"), reference_pages().items(), ids=list(reference_pages()))
def test_the_reference_is_up_to_date(file, page):
    assert (ROOT / "docs" / "reference" / file).read_text(encoding="utf-8") == page, "run `make docs`"


@cache
def tree_of(game):
    return load_pack(game).tree


@pytest.mark.parametrize(("game", "word"), WORDS, ids=[f"{game}-{word.key}" for game, word in WORDS])
def test_each_words_example_uses_it_fits_the_schema_and_plays(game, word, tmp_path):
    sample = sample_of(word, GAMES[game].vocabulary)
    carrier = next(iter(tree_of(game).get(sample.host.section).entries.values())).key.text
    effect = yaml.safe_load(sample.text.replace(SAMPLE_ID, carrier))
    mine = {"extends": game, sample.host.section: {carrier: {sample.trigger.name: [effect]}}}
    design = load_pack(write(tmp_path / "mine.yaml", json.dumps(mine))).design

    assert word.name in sample.text
    VALIDATORS[game].validate(mine)
    outcomes = play_chunk(design, Settings("", (), 1, (), (Cell(("random",) * 3, 20),)), Chunk(0, 0, 20))
    assert outcomes.won.any(axis=1).all()


@pytest.mark.parametrize("name", packs_unlike_each_other())
def test_shipped_packs_fit_the_schema(name):
    pack = load_pack(name)
    tree = yaml.safe_load(to_yaml(pack.tree))
    own = "sorts" in tree and jsonschema.Draft7Validator(pack_schema(YAML_GAME, pack.tree))
    (own or VALIDATORS[tree["game"]]).validate(tree)


@pytest.mark.parametrize(
    "fault",
    [
        "tokns: {}",
        "tokens: {mimic: {cont: 1}}",
        "tokens: {mimic: {count: -1}}",
        "tokens: {mimic: {on_faceup: [drw: 1]}}",
        "tokens: {mimic: {on_faceup: [{draw: 1, fro: you}]}}",
        "tokens: {mimic: {on_faceup: [discard: {choose: token, wher: faceup}]}}",
        "tokens: {mimic: {always: [{add: 1, to: capacty}]}}",
        "rulings: {contenders: some}",
    ],
)
def test_the_schema_catches_slips(fault):
    assert not VALIDATORS["buckleforest"].is_valid(yaml.safe_load(fault))
