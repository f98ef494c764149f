import shlex

from tests.commands import ROOT, workbench
from tests.replay.test_telling import BATTLE, duel
from tests.test_docs import blocks

PAGE = ROOT / "docs" / "replays.md"


def test_the_commands_shown_can_be_copied_and_run():
    for line in blocks(PAGE, "sh")[0].replace("--games 200", "--games 20 --no-report").splitlines():
        result = workbench(*shlex.split(line, comments=True)[1:])
        assert result.exit_code == 0, result.stderr


def test_a_battle_is_told_with_its_sums_and_the_texts_behind_them():
    changes = "areas.clearing.on_battle=[support: {for: owl, amount: 2}]", "wizards.fox.strength=2"
    assert blocks(PAGE, "text")[0] in duel(*changes, moves=BATTLE)
