from tests.commands import ROOT
from tests.replay.test_telling import BATTLE, duel
from tests.test_docs import blocks

PAGE = ROOT / "docs" / "reference" / "replays.md"


def test_a_battle_is_told_with_its_sums_and_the_texts_behind_them():
    changes = "areas.clearing.on_battle=[support: {for: owl, amount: 2}]", "wizards.fox.strength=2"
    assert blocks(PAGE, "text")[0] in duel(*changes, moves=BATTLE)
