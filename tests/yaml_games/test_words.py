"""Every documented word works in one sample game, and the manual's snippets and claims hold."""

import re
from pathlib import Path

import pytest
import yaml

from tests.commands import ROOT, workbench, write
from tests.test_docs import blocks
from tests.yaml_games.test_english import NOT_ENGLISH, rulebook_of
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack
from workbench.language.games.nouns import library
from workbench.language.games.words import BUILT_IN
from workbench.runs.chunks import Chunk, play_chunk
from workbench.runs.settings import Cell, Settings

MANUAL = ROOT / "docs" / "reference" / "games.md"
MARKET, *SNIPPETS = (block for block in blocks(MANUAL, "yaml") if not block.startswith("- name:"))
CLAIMS = yaml.load(Path(__file__).with_name("manual_claims.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
WORDS = [*BUILT_IN, *library()]
SAMPLE = """
name: Sample
players: 3
difficulties: [easy, hard]
counters: {coins: {per: player, start: 6}}
zones:
  deck: {seen_by: nobody, starts_with: cards}
  hand: {per: player, seen_by: owner}
  market: {size: 3, refill_from: deck}
  stall: {per: player, in_play: yes}
  discard: {}
  tray: {starts_with: dice}
boards: {town: {grid: 3x3}}
cards:
  camel: {count: 10, cost: 3, goods: beast, on_play: [gain: 1], on_raid: [gain: 1]}
  spice: {count: 10, cost: 1, vp: 1, goods: food}
  cloth: {count: 10, cost: 2, vp: 3, goods: ware}
dice: {bone: {count: 2}}
roles: {trader: {}, farmer: {}, banker: {}}
triggers: {raid: {}}
scoring: {goods: {total: vp, in: stall}}
actions:
  work: [gain: {coins: 1}]
  buy: [{choose: card, in: market}, pay: {coins: cost}, move: {to: stall}]
  show:
    - EXAMPLE
flow:
  - deal: 3
  - {draw: 1, to: discard}
  - rounds: 2
    do:
      - phase: harvest
        do:
          - one_turn_each: [one_of: [work, buy], {one_of: [show], otherwise: nothing}]
"""
VOCABULARY = """
moments: {on_sale: {text: When this is sold}, always: {}}
bookkeeping: {toll_now: {}}
words: {toll: {text: the toll, options: {}, means: toll_now, set: {set: toll_now, to: value}}}
"""

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def endings_of(design, games=12):
    cell = Cell(("random",) * design.players[-1], games)
    return set(play_chunk(design, Settings("", (), 1, (), (cell,)), Chunk(0, 0, games)).ending)


@pytest.mark.parametrize("word", WORDS, ids=lambda word: word.key if word in BUILT_IN else word.name)
def test_each_words_example_uses_it_reads_as_english_and_plays(word):
    is_reaction = word.key == "cancel"
    sample = SAMPLE.replace("EXAMPLE", "nothing" if is_reaction else word.example)
    sample += f"rules: {{ban: {{before_buy: {word.example}}}}}" * is_reaction
    sample += VOCABULARY * bool(re.search("on_sale|toll", word.example))
    design = load_pack(write("sample.yaml", sample)).design

    assert re.search(rf"\b{word.name}\b", word.example)
    assert not [line for line in rulebook_of(design) if NOT_ENGLISH.search(line)]
    assert endings_of(design) == {Ending.FINISHED}


@pytest.mark.parametrize("snippet", ["", *SNIPPETS], ids=lambda snippet: snippet.partition(":")[0] or "market")
def test_each_snippet_of_the_manual_plays_as_a_change_to_its_first_game(snippet):
    write("market.yaml", MARKET)
    pack = load_pack(write("mine.yaml", f"extends: market.yaml\n{snippet}"))
    assert not [each for each in pack.warnings if "No rule uses" not in each.message]
    assert endings_of(pack.design) == {Ending.FINISHED}


@pytest.mark.parametrize(("stall", "scores"), [("[silk]", [2, 1]), ("[silk, permit]", [3, 1])])
def test_the_game_with_a_vocabulary_of_its_own_works_as_it_reads(stall, scores):
    write("tolls.yaml", blocks(MANUAL.with_name("vocabulary.md"), "yaml")[0])
    example = f"pack: tolls.yaml, seats: 2, given: {{stall: {{1: {stall}}}}}, moves: [sell silk]"
    result = workbench(
        "examples", write("examples.yaml", f"- {{name: a sale, {example}, expect: {{scores: {scores}}}}}")
    )
    assert result.exit_code == 0, result.stdout + result.stderr
    assert not load_pack("tolls.yaml").warnings


@pytest.mark.parametrize("claim", CLAIMS, ids=lambda claim: claim["name"])
def test_what_the_manual_claims_is_so(claim):
    """`turn` is short for a flow in which the only action, `go`, has those steps."""
    example = {"pack": "mine.yaml", "seats": 2, "moves": []} | claim
    changes = {"extends": "market.yaml"} | example.pop("changes", {})
    if turn := example.pop("turn", None):
        changes["actions"] = changes.get("actions", {}) | {"go": turn}
        changes["flow"] = [{"rounds": 3, "do": {"one_turn_each": ["go", "work"]}}]
    write("market.yaml", MARKET)
    write("mine.yaml", yaml.safe_dump(changes, sort_keys=False))
    result = workbench("examples", write("examples.yaml", yaml.safe_dump([example], sort_keys=False)))
    assert result.exit_code == 0, result.stdout + result.stderr
