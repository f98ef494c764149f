import pytest

from tests.language.stories import pack_with
from workbench.inputs.problems import InputError


@pytest.mark.parametrize(
    ("trigger", "effect", "message"),
    [
        ("on_faceup", "{drwa: 1}", "`drwa` is not an action known here. Did you mean `draw`?"),
        ("on_faceup", "[draw:1]", "`draw:1` is not an action. Put a space after the colon."),
        ("on_faceup", "{draw: 1, fro: you}", "`fro` does not go with `draw`. Did you mean `for`?"),
        ("on_faceup", "{support: {fro: you, amount: 1}}", "`fro` does not go with `support`."),
        ("on_faceup", "{draw: 1, gain: 1}", "`draw` and `gain` are side by side. Start each on its own line with `- `."),
        ("on_faceup", "{draw: {amount: 1}, amount: 2}", "`draw` is given its `amount` twice."),
        ("on_faceup", "{draw: }", "Nothing is written here, where a number is needed."),
        ("on_faceup", "{draw: 2.5}", "Round it up or down."),
        ("on_faceup", "{draw: you}", "`you` is a player, but a number is needed here."),
        ("on_faceup", "{draw: {every: token}}", "Put `count:` before it to count them."),
        ("on_faceup", "{draw: [1]}", "A list cannot stand here, where a number is needed."),
        ("on_faceup", "{draw: {plus: [1, 2, 3]}}", "`plus` needs two things, as in `plus: [first, second]`."),
        ("on_faceup", "{draw: {gain: 1}}", "`gain` is an action, but a number is needed here."),
        ("on_faceup", "{draw: 1, if: room}", "Compare it, as with `at_least: 1`."),
        ("on_faceup", "{draw: 1, if: {placer: this, is: here}}", "`here` is an area, but a player is needed here."),
        ("on_faceup", "{draw: {points: {every: player}}}", "can be more than one player, but just one is needed"),
        ("on_faceup", "{draw: 1, for: winner}", "`winner` has a meaning only once a battle has been decided"),
        ("on_faceup", "{draw: 1, for: loser}", "There is no `loser` under this `on_faceup`. You can use `you`, `this`, `here`."),
        ("on_faceup", "{draw: 1, for: that_player}", "only inside an `each` or `where` that looks at players."),
        ("on_faceup", "{support: 1}", "`support` has a meaning only in a battle, up to the count of support"),
        ("on_win", "[end_battle]", "so it cannot be used under `on_win`."),
        ("on_faceup", "[{if: full, then: draw}, else: gain]", "`else` is part of an `if`. Line it up under that word"),
        ("on_faceup", "{draw: 1, if: points > 3}", "Compare in words, as in `{at_least: [points, 3]}`."),
        ("on_faceup", "{discard: {every: token, where: {kind: [mimic, blank]}}}", "one test for each under `any_of`."),
        ("on_faceup", "{draw: 1, if: {roll: 6, at_least: 2, at_most: 4}}", "Name it with `let` first."),
        ("on_faceup", "{extra_turn: 2}", "`extra_turn` takes nothing after it."),
        ("on_faceup", "{discard: token}", "Which token? Write `{choose: token}`"),
        ("on_faceup", "{discard: {choose: tokn}}", "Did you mean `token`?"),
        ("on_faceup", "{discard: {choose: area}}", "`choose` is an area, but a token is needed here."),
        ("on_faceup", "{discard: {choose: token, where: {kind: mimc}}}", "Did you mean `mimic`?"),
        ("on_faceup", "{discard: {choose: token, where: []}}", "This list of conditions is empty."),
        ("on_faceup", "{discard: {every: token, by: you}}", "`by` does not go with `every`."),
        ("on_faceup", "{discard: {choose: token}, where: faceup}", "`where` does not go with `discard`."),
        ("on_faceup", "{discard: {every: token, most: 1, least: 1}}", "`most` and `least` cannot both apply."),
        ("on_faceup", "{discard: {every: token, where: {colour: {choose: player}}}}", "Choose first, with `let`."),
        ("on_faceup", "{each: {every: token}, where: faceup, do: discard}", "is outside what `each` goes over."),
        ("on_faceup", "{each: player}", "`each` needs an action under `do:`."),
        ("on_faceup", "{place: {choose: token, in: hand}}", "`place` needs a face under `face:`."),
        ("on_faceup", "{draw: 1, if: other}", "Other than what?"),
        ("on_faceup", "{either: [draw: 1]}", "`either` needs a list of at least two things"),
        ("on_faceup", "{may: draw, by: {random: player}}", "Pick this player first, with `let`"),
        ("on_faceup", "{let: room, be: 1}", "`room` already means something here."),
        ("on_faceup", "[{may: {let: n, be: 1}}, gain: n]", "`n` is not a number known here."),
        ("on_faceup", "[points]", "`points` is a number, but an action is needed here."),
        ("on_faceup", "{add: 1, to: score}", "so it belongs under `always`, not `on_faceup`."),
        ("always", "{draw: 1}", "`draw` happens at one moment, but `always` holds all the time."),
        ("always", "{add: {roll: 6}, to: score}", "`roll` involves chance, so it cannot be used under `always`"),
        ("always", "{add: 1, to: score, of: {choose: area}}", "Nobody can be asked to `choose` under `always`."),
        ("always", "{add: 1, to: capacty}", "Did you mean `capacity`?"),
        ("always", "{add: 1, to: immune}", "`immune` is not a number, so use `set: immune` with `to:`."),
        ("always", "{set: wins, to: lest}", "Did you mean `least`?"),
        ("always", "{add: 1, to: support, for: you}", "`for` does not go with `add`."),
        ("on_reveal", "{draw: 1}", "`on_reveal` is not a setting of `blank`."),
    ],
)  # fmt: skip
def test_a_faulty_effect_is_explained(trigger, effect, message):
    with pytest.raises(InputError) as refusal:
        pack_with(f"tokens.blank.{trigger}={effect}")
    assert message in str(refusal.value)


def test_with_no_area_to_assume_one_must_be_named():
    with pytest.raises(InputError, match="Say where to look for tokens, with `in`"):
        pack_with("wizards.fox.on_turn_start={discard: {choose: token}}")


def test_every_fault_in_an_effect_is_reported():
    with pytest.raises(InputError) as refusal:
        pack_with("tokens.blank.on_faceup=[{if: fll, then: drw, else: {gain: x, for: y}}, tak]")
    assert [problem.message.split("`")[1] for problem in refusal.value.problems] == ["fll", "drw", "x", "y", "tak"]


def test_a_program_beyond_the_limit_is_refused():
    with pytest.raises(InputError, match="With this effect the pack is too large"):
        pack_with(f"tokens.blank.on_faceup=[{'once_a_turn: draw, ' * 63}]")
