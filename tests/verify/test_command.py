"""What a pass says, which worked examples are run, and what is refused."""

import os
from pathlib import Path

import pytest

from tests.commands import workbench, write
from tests.verify.verifying import verified
from workbench.engine.packs import load_pack
from workbench.inputs.packs.locate import shipped_packs
from workbench.testing import assert_verifies
from workbench.tools.verify.verification import Request, verify_pack

EXAMPLE = """
    - name: a hand starts with five
      pack: %s
      seats: [fox, owl]
      expect: {hands: {fox: [fox, fox, fox, fox, fox], owl: [owl, owl, owl, owl, owl]}}
"""


@pytest.mark.slow
@pytest.mark.parametrize("pack", [pack for pack in shipped_packs() if pack.split("/")[0] in ("bosk", "buckleforest")])
def test_each_shipped_pack_of_a_python_game_passes(pack):
    found = verified(pack, "--players", 3, games=60)
    assert found["passed"], found["failure"]
    assert found["examples"]
    assert found["untested"] == []
    assert found["tried"]["swept_games"] == 60
    assert min(found["tried"].values()) > 0


@pytest.mark.slow
def test_a_pass_says_how_much_was_tried_and_what_never_happened():
    pack = """
        extends: buckleforest
        tokens:
          ghost: {count: 0, on_faceup: [draw: 1]}
          blank: {on_faceup: [gain: 1, {draw: 7, if: {points: you, less_than: 0}}]}
        invariants:
          solvent: {text: Nobody is in debt., each: player, never: {less_than: [points, 0]}}
          tame: {text: Ghosts lie faceup., each: {every: token, in: table, where: {kind: ghost}}, always: faceup}
    """
    result = workbench("verify", write("mine.yaml", pack), "--games", 50)
    assert result.exit_code == 0
    assert "with 2, 3, 4, 5 and 6 players (seed 1)" in result.stdout
    assert "a sweep played 50 at random" in result.stdout
    assert "These held:\n  Nobody is in debt.\n  No effect runs away." in result.stdout
    assert "never applied:\n  Ghosts lie faceup.\n\n" in result.stdout
    assert "These effects never fired:\n  Ghost, `on_faceup` (mine.yaml:3:21)\n\n" in result.stdout
    assert (
        "parts of effects never fired:\n  Blank, `on_faceup` (mine.yaml:4:11): you draw 7 tokens\n\n" in result.stdout
    )
    assert os.listdir() == ["mine.yaml"]


@pytest.mark.slow
def test_the_seed_decides_everything_whatever_the_number_of_cores(monkeypatch):
    def tried(seed, cores):
        monkeypatch.setattr("workbench.tools.verify.sweep.available_cores", lambda: cores)
        return verified(write("mine.yaml", "extends: buckleforest"), "--players", 2, "--seed", seed, games=300)["tried"]

    assert tried(5, cores=1) == tried(5, cores=3) != tried(6, cores=1)


@pytest.mark.slow
def test_only_the_packs_own_examples_run_and_they_ignore_set():
    write("mine.yaml", "extends: buckleforest")
    write("other.yaml", "extends: buckleforest\nwizards: {fox: {in_hand: 1}}")
    write("my-examples.yaml", EXAMPLE % "./mine.yaml" + EXAMPLE % "other")
    mine = verified("mine.yaml", "--players", 2, "--set", "wizards.fox.in_hand=2")
    assert (mine["passed"], len(mine["examples"])) == (True, 1)
    other = verified("other.yaml", "--players", 2)
    assert (other["passed"], other["failure"], other["examples"][0]["holds"]) == (False, None, False)


def test_an_example_that_names_no_known_pack_is_not_passed_over():
    write("examples.yaml", EXAMPLE % "./mnie.yaml")
    result = workbench("verify", write("mine.yaml", "extends: buckleforest"))
    assert result.exit_code == 2
    assert "examples.yaml:2:9" in result.stderr


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--players", 7), "This pack is for 2 to 6 players, not 7."),
        (("--players", "few"), "is not a number of players"),
        (("--set", "tokens.mimc.count=1"), "Did you mean `mimic`?"),
    ],
)
def test_bad_options_are_refused(options, message):
    result = workbench("verify", "buckleforest", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("must_not_break: game-finishs", "Did you mean `game-finishes`?"),
        ("must_not_break: game-finishes, expect: {ending: playing}", "`expect` does not go with `must_not_break`"),
    ],
)
def test_a_malformed_saved_example_is_refused(keys, message):
    result = workbench("examples", write("x.yaml", f"- {{name: x, pack: bosk, seats: 2, {keys}}}"))
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.slow
def test_an_example_that_cannot_be_saved_is_printed():
    pack = write("mine.yaml", "extends: buckleforest\nlimits: {turns: 1}")
    result = workbench("verify", pack, "--games", 1, "--out", pack)
    assert result.exit_code == 1
    assert "must_not_break: game-finishes" in result.stdout
    assert "could not be saved" in result.stderr


@pytest.mark.slow
def test_the_pytest_helper_passes_and_fails_as_the_command_does():
    pack = Path(write("mine.yaml", "extends: buckleforest"))
    assert_verifies(pack, players=2, games=10)
    with pytest.raises(AssertionError, match=r"(?s)cut off at its limit of 1 turn\b.*must_not_break: game-finishes"):
        assert_verifies(pack, changes=["limits.turns=1"], games=10)
    assert not Path("reports").exists()


@pytest.mark.slow
def test_the_number_of_threads_changes_nothing():
    one, three = (verified("buckleforest", "--players", 2, "--jobs", jobs, games=250) for jobs in (1, 3))
    assert one == three


@pytest.mark.parametrize("pack", ["buckleforest/advanced", "pig"])
@pytest.mark.slow
def test_it_notes_what_was_reached_in_a_copy_of_the_rules(pack):
    loaded = load_pack(pack)
    before = loaded.design.engine().rules.tobytes()
    assert verify_pack(Request(loaded, (), "2", 2, 1, None, 1)).has_effects
    assert loaded.design.engine().rules.tobytes() == before
