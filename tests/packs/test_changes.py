import pytest

from tests.inputs.trees import fault, parse, plain
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import changes_from, parse_change
from workbench.inputs.problems import Place


def changed(*options):
    return load_pack("meadow", [parse_change(option) for option in options])


def test_a_change_is_a_path_and_a_yaml_value():
    change = parse_change("tokens.hex.on_win=[a=b, {draw: 2}]")
    assert (change.path, plain(change.value)) == (("tokens", "hex", "on_win"), ["a=b", {"draw": "2"}])
    assert change.value.items[1].get("draw").place == change.place == Place("--set tokens.hex.on_win=[a=b, {draw: 2}]")


def test_changes_adjust_and_add_settings():
    design = changed("Tokens.barn_owl.Count=010", "tokens.hex.name=Hex", "rulings.losers=remove").design
    assert (design.tokens["barn-owl"].count, design.tokens["hex"].name, design.rulings.losers) == (10, "Hex", "remove")


def test_paths_go_through_lists_and_groups():
    pack = changed("tokens.barn-owl.on_win.1.draw=3", "tokens.barn-owl.on_win.2.draw.for=you")
    assert plain(pack.design.tokens["barn-owl"].on_win) == [{"draw": "3"}, {"draw": {"amount": "2", "for": "you"}}]


def test_an_id_that_the_game_implies_may_be_set():
    assert changed("tokens.Hex Fox.count=2").design.tokens["hex-fox"].count == 2


def test_groups_and_remove_mean_what_they_do_in_a_file():
    tokens = plain(changed("tokens.badger={cost: {gold: 9}}", "tokens.hex=remove").tree)["tokens"]
    assert (list(tokens), tokens["badger"]) == (["Barn Owl", "badger"], {"count": "3", "cost": {"gold": "9"}})


def test_changes_from_a_file_keep_their_lines():
    assert load_pack("meadow", changes_from(parse("rulings.losers: remove"))).design.rulings.losers == "remove"
    changes = changes_from(parse("tokens.hex.count: 2\ntokens.yeti.count: 2"))
    assert str(fault(load_pack, "meadow", changes).place) == "pack.yaml:2:1"


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("tokens.hex.count", "needs `=`"),
        ("tokens.hex.count=", "no value"),
        ("=3", "path is missing"),
        ("tokens..count=3", "empty part"),
        ("tokens.hex.count=[1", "not closed"),
        ("tokens.hex.count=2.5", "`count` of `hex` must be a whole number"),
        ("tokens.hex.cuont=2", "Did you mean `count`?"),
        ("tokens.bager.count=2", "There is no `bager` in `tokens`. Did you mean `badger`?"),
        ("tokens.bager=remove", "Did you mean `badger`?"),
        ("tokens.hex-foxx.count=2", "Did you mean `hex-fox`?"),
        ("tokens.yeti={name: Yeti}", "There is no `yeti`"),
        ("tokens={yeti: {name: Yeti}}", "There is no `yeti`"),
        ("tokens.yeti={}", "changes nothing"),
        ("tokens.fox.count=2", "Did you mean `wizards.fox.count`?"),
        ("token.hex.count=2", "Did you mean `tokens.hex.count`?"),
        ("token.yeti.count=2", "no section `token`. Did you mean `tokens`?"),
        ("tokens.hex=2", "Name one, as in `tokens.hex.count`"),
        ("rulings.loser=keep", "Did you mean `losers`?"),
        ("tokens.hex.count.most=2", "`tokens.hex.count` is a single value"),
        ("tokens.badger.cots.gold=2", "Did you mean `cost`?"),
        ("tokens.barn-owl.on_win.0.draw=2", "position from 1 to 2"),
        ("tokens.barn-owl.on_win.draw=2", "position from 1 to 2"),
        ("game=other", "cannot be changed"),
        ("extends=meadow/night", "cannot be changed"),
    ],
)
def test_refusals_name_the_option(option, words):
    problem = fault(changed, option)
    assert words in problem.message
    assert problem.place == Place(f"--set {option}")


def test_no_change_silently_undoes_another():
    first = "tokens.barn-owl.count=1"
    assert f"set twice, here and by --set {first}" in fault(changed, first, "tokens.Barn Owl.count=2").message
    assert "would undo" in fault(changed, first, "tokens.barn-owl=remove").message
