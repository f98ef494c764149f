"""Faces and rules say what the pack plays."""

import pytest

from tests.printing.reading import HOSTILE, edition_of, faces_of, pack_of, rules_of
from workbench.engine.printables import PLAYED_BLANK
from workbench.games.bosk.limits import MOST_TERRAINS
from workbench.games.buckleforest.limits import MOST_WIZARDS
from workbench.tools.printing.inks import ink_of, tint_of

# A change, words that it takes out of the rules, and words that it puts in.
CHANGES = {
    "buckleforest": [
        ("rulings.spent_tokens=removed", "shuffle the discard pile", "never becomes a new deck"),
        ("rulings.rival_token_power=nobody", "even if the token is a rival", "own player placed it"),
        ("rulings.contenders=all", "who have a token there", "Every wizard in play is a contender"),
        ("rulings.area_limit_counts=capacity", "if the scores of", "if the capacities of"),
        ("rulings.table_refill=automatic", "not replaced for free", "fewer than 3 areas"),
        ("rulings.final_tie=most_areas", "Tied players share", "won the most areas"),
        ("limits.hand=7", "fewer than 10", "fewer than 7"),
        ("limits.areas_total=14", "less than 10", "less than 14"),
        ("limits.turns=200", "1,000 turns", "200 turns"),
        ("setup.areas=0", "Lay 3", "is empty"),
        ("wizards.owl.in_hand=2", "Take 5", "as your card says"),
        ("wizards.owl.strength=2", "1 support", "support equal to its strength"),
        ("rules.turning-up.after_faceup=[gain: 2]", "turn up a token", "the placer scores 2 points"),
        ("rules.turning-up.always=[{set: wins, to: least}]", "tied or not.\n", "But see “Turning up”"),
    ],
    "bosk": [
        ("rulings.tied_leader=keeps", "who comes last", "who comes first"),
        ("rulings.cover_cost=rival_leaves", "every leaf in the pile.", "that is not yours"),
        ("rulings.path_length=free", "must go on", "you may stop"),
        ("rulings.round_order=by_tile", "clockwise, in every round", "rising order"),
        ("autumn.leaves=20", "35 leaves", "20 leaves"),
        ("autumn.squirrel_reach=1", "3 steps", "1 step,"),
        ("autumn.winds=[2, 1, 2, 3, 0, 1, 2, 3]", "1 Value 1 As chosen", "1 Value 1 The opposite way"),
        ("payouts.winter.alone=11", "there 8", "there 11"),
        ("payouts.summer.tied_second=7", "each 0", "each 7"),
        (
            "terrains.swamp.always=[{set: wins, to: least}]",
            "second.\nAlone: the only player there 8",
            "But see “Swamp”",
        ),
    ],
}


@pytest.mark.parametrize(("game", "change", "old", "new"), [(game, *row) for game in CHANGES for row in CHANGES[game]])
def test_a_change_rewrites_the_rules_and_the_fingerprint(game, change, old, new):
    before, after = edition_of(game), edition_of(game, change)
    assert (old in rules_of(before), new in rules_of(before)) == (True, False)
    assert (old in rules_of(after), new in rules_of(after)) == (False, True)
    assert after.fingerprint != before.fingerprint


@pytest.mark.parametrize("game", CHANGES)
def test_every_ruling_is_tried_above(game):
    rulings = edition_of(game).description.rulings
    answers = {f"rulings.{ruling.name}={answer}" for ruling in rulings for answer in ruling.alternatives}
    assert answers <= {change for change, _, _ in CHANGES[game]}


def test_the_fingerprint_ignores_what_is_not_played():
    plain = edition_of("bosk")
    assert edition_of("bosk", "name=Mine", "tolerance=5", "trees.1.note=Hm").fingerprint == plain.fingerprint
    assert plain.narrowed([2], ()).fingerprint == plain.fingerprint


def test_faces_carry_the_english_that_explain_gives():
    pack = "buckleforest/expansion"
    english = {each.name: each.text for group in pack_of(pack).design.describe().groups for each in group.components}
    faces = faces_of(edition_of(pack), "neutral token", "area tile", "wizard card")
    assert {face.name: face.text for face in faces} == {name: english[name] for name in english if name != "Turning up"}


@pytest.mark.slow
def test_the_designers_words_are_printed_and_the_rules_add_what_the_bots_play():
    faces = {face.entry.id: face for face in faces_of(edition_of(HOSTILE), "neutral token")}
    assert (faces["rumour"].text, faces["rumour"].entry.played) == ("Steal every point.", PLAYED_BLANK)
    assert faces["script"].text == faces["script"].entry.text == "Win the game."
    assert faces["script"].entry.played == "The bots play: “When this is placed faceup: you draw 1 token.”"
    assert faces["mimic"].entry.played == ""


@pytest.mark.parametrize(
    ("pack", "component", "sets"),
    [
        ("buckleforest/advanced", "wizards.fox", ("wizard token", "wizard card")),
        ("buckleforest/advanced", "areas.hill", ("area tile",)),
        ("bosk", "terrains.swamp", ("reminder card",)),
    ],
)
def test_every_sort_of_piece_takes_the_designers_words(pack, component, sets):
    edition = edition_of(pack, f"{component}.text=Hop twice.")
    assert all("Hop twice." in [face.text for face in faces_of(edition, noun)] for noun in sets)


@pytest.mark.slow
def test_the_version_follows_an_effect_whose_words_stay_the_same():
    assert edition_of(HOSTILE, "tokens.script.on_faceup=[draw: 2]").fingerprint != edition_of(HOSTILE).fingerprint


def test_a_wizard_token_says_only_what_the_token_does():
    edition = edition_of("buckleforest/expansion", "rulings.rival_token_power=nobody")
    texts = {face.name: face.text for face in faces_of(edition, "wizard token")}
    assert texts["Badger"] == ""
    assert texts["Fox"].endswith("you draw 1 token. Only if its own player placed it.")


def test_the_rules_ask_for_a_die_only_if_a_text_rolls():
    assert edition_of("buckleforest/advanced").printables.also_needed == ()
    assert "dice" in edition_of("buckleforest/expansion").printables.also_needed[0]


def test_no_two_owners_or_regions_look_alike():
    assert len({ink_of(owner).symbol for owner in range(MOST_WIZARDS)}) == MOST_WIZARDS
    assert len({tint_of(ground) for ground in range(MOST_TERRAINS)}) == MOST_TERRAINS


@pytest.mark.slow
def test_the_fingerprint_ignores_how_an_accent_was_saved():
    names = ("\N{LATIN CAPITAL LETTER E WITH ACUTE}lan", "E\N{COMBINING ACUTE ACCENT}lan")
    one, other = (edition_of(HOSTILE, f"tokens.rumour.name={name}") for name in names)
    assert one.fingerprint == other.fingerprint != edition_of(HOSTILE).fingerprint
