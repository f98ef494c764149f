"""What a designer does with the written-out rules."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from tests.commands import workbench, workbench_json, write
from tests.yaml_games.test_machine_code import games, in_both_tiers
from workbench.engine.packs import load_pack
from workbench.engine.registry import shipped_games
from workbench.inputs.problems import InputError
from workbench.tools.authoring.reference import documented_words
from workbench.tools.authoring.samples import SAMPLE_ID, sample_of

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("in_empty_folder")]


def rules_of(pack):
    return " ".join(
        line["text"] for chapter in workbench_json("explain", pack)["rulebook"] for line in chapter["lines"]
    )


@pytest.mark.parametrize("game", ["buckleforest", "bosk"])
def test_the_example_of_every_word_of_the_kernels_loads(game):
    vocabulary, tree = shipped_games()[game].vocabulary, load_pack(game).tree
    mine = {"extends": [game, f"{game}-rules"]}
    for word in documented_words(vocabulary):
        sample = sample_of(word, vocabulary)
        carrier = next(iter(tree.get(sample.host.section).entries.values())).key.text
        texts = mine.setdefault(sample.host.section, {}).setdefault(carrier, {}).setdefault(sample.trigger.name, [])
        texts.append(yaml.safe_load(sample.text.replace(SAMPLE_ID, carrier)))
    assert load_pack(write("mine.yaml", json.dumps(mine))).design.describe().groups


@pytest.mark.parametrize(
    ("variant", "words"),
    [
        ("buckleforest-rules/snake", "there and back"),
        ("buckleforest-rules/eight-battles", "at least 8"),
        ("bosk-rules/summer-leads", "most points"),
        ("bosk-rules/second-autumn", "supply becomes 35"),
    ],
)
def test_the_rulebook_follows_a_change(variant, words):
    assert words in rules_of(variant)
    assert words not in rules_of(variant.partition("/")[0])


def test_the_printed_rules_follow_too():
    assert workbench("print", "buckleforest-rules/snake", "--out", "snake.html").exit_code == 0
    assert "there and back" in Path("snake.html").read_text(encoding="utf-8")


def test_a_sheet_means_the_same():
    write("tokens.csv", "Name,Qty\nMimic,7\nAcorn,2\n")
    write("mine.yaml", "extends: buckleforest\nsheets: {tokens: tokens.csv}")
    design = load_pack(write("both.yaml", "extends: [mine.yaml, buckleforest-rules]")).design
    counts = {kind.id: kind.spec.count for kind in design.book.game.kinds}
    assert (counts["mimic"], counts["acorn"]) == (7, 2)


@pytest.mark.parametrize("game", ["buckleforest-rules", "bosk-rules"])
def test_a_new_pack_fits_the_schema_beside_it(game):
    assert workbench("new", "mine", "--extends", game).exit_code == 0
    validator = jsonschema.Draft7Validator(json.loads(next(Path("mine").glob("*.json")).read_text()))
    mine = yaml.safe_load(Path("mine/pack.yaml").read_text(encoding="utf-8"))
    validator.validate(mine | ({"limits": {"hand": 4}} if game == "buckleforest-rules" else {}))
    assert not validator.is_valid(mine | {"limtis": {}})


def test_machine_code_plays_them_as_the_interpreter_does():
    in_both_tiers(load_pack("bosk-rules/novelties").design, games("random", "random", "random", count=10))


def test_a_comparison_with_the_kernels_says_what_to_compare_with():
    result = workbench("compare", "bosk", "bosk-rules/summer-leads")
    assert result.exit_code == 2
    assert "`extends: [bosk, bosk-rules]`" in result.stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("extends: bosk\nflow: {summer: nothing}", "Write `extends: [bosk, bosk-rules]`"),
        ("extends: [bosk, buckleforest]\nname: Both", "game"),
        ("extends: buckleforest-rules\nlimits: {hnad: 4}", "Did you mean `hand`?"),
        ("extends: buckleforest-rules\nturn_limit: limits.moves", "There is no setting `limits.moves`"),
        ("extends: buckleforest-rules\nareas: {glade: {capacity: 3, scor: 2}}", "what `scor` should be"),
        ("extends: buckleforest-rules\ntokens: {mimic: {on_facup: draw}}", "`on_faceup`"),
        ("extends: buckleforest-rules\nareas: {bridge: {on_faceup: draw}}", "cannot have `on_faceup`"),
        ("extends: buckleforest-rules\ntokens: {mimic: {on_faceup: cancel}}", "It can go under"),
        ("extends: bosk-rules\nmaps: {2: {rows: [MMRR, MMR, GGLL]}}", "Row 2 has 3 letters"),
        ("extends: bosk-rules\nmaps: {2: {rows: [MMRR, MMRQ, GGLL]}}", "not in the legend"),
    ],
)
def test_a_mistake_is_named_in_the_designers_own_file(text, words):
    with pytest.raises(InputError) as refused:
        load_pack(write("mine.yaml", text))
    first = refused.value.problems[0]
    assert words in first.message
    assert first.place.source.endswith("mine.yaml")
