"""Short stories of what a player has seen, and so of what that player's imagined worlds may and must hold."""

import pytest

from tests.buckleforest.playing import design_of, match_from
from tests.buckleforest.worlds import SMUGGLERS, imagine
from workbench.games.buckleforest.kernels.records import DECK, FIRST_HAND
from workbench.games.buckleforest.referee.view import View
from workbench.language.records import duplicate

STRANGERS = "[blank, mimic, windfall, hush, truce, underdog, blank, mimic]"


class Story:
    def __init__(self, seats, given, *turns):
        self.design = design_of(SMUGGLERS)
        self.match = match_from(self.design, seats, given)
        for turn in turns:
            self.match.play(turn)

    def guesses(self, viewer, place):
        """All that the viewer imagines in an area, or in the deck or a wizard's hand, which are given sorted."""
        position = duplicate(self.match.position)
        truth = View(self.design.pieces, position)
        position.status.to_move = truth.seats.index(viewer)
        zones = {truth.area(area): area for area in truth.row} | {"deck": DECK}
        zone = zones[place] if place in zones else FIRST_HAND + truth.seats.index(place)
        worlds = (View(self.design.pieces, imagine(self.design, position, seed)) for seed in range(80))
        return {" ".join(world.kinds(zone) if zone < FIRST_HAND else sorted(world.kinds(zone))) for world in worlds}


@pytest.mark.slow
def test_opening_hands_are_public_and_drawn_tokens_are_not():
    guesses = Story("[fox, owl]", None, "draw token").guesses("owl", "fox")
    assert all(guess.split().count("fox") >= 5 for guess in guesses)
    assert len(guesses) > 5


def test_a_token_seen_entering_a_hand_is_remembered():
    given = f"{{table: {{marsh: []}}, hands: {{mole: [mole]}}, discard: [seer], deck: {STRANGERS}}}"
    story = Story("[mole, owl]", given, "place mole marsh up / seer")
    assert story.guesses("owl", "mole") == {"seer"}


def test_a_facedown_token_is_one_of_those_in_the_hand_but_only_its_placer_knows_which():
    given = f"{{table: {{marsh: []}}, hands: {{fox: [fox, seer]}}, deck: {STRANGERS}}}"
    story = Story("[fox, owl]", given, "place seer marsh down")
    assert story.guesses("fox", "marsh") == {"seer"}
    assert story.guesses("owl", "marsh") == story.guesses("owl", "fox") == {"fox", "seer"}


def test_the_owl_s_look_is_private_and_tells_what_is_left_in_the_hand():
    given = f"{{table: {{marsh: []}}, hands: {{fox: [fox, seer], owl: [owl]}}, deck: {STRANGERS}}}"
    story = Story("[fox, owl, hare]", given, "place seer marsh down", "place owl marsh up")
    assert story.guesses("owl", "marsh") == {"seer owl"}
    assert story.guesses("owl", "fox") == {"fox"}
    assert story.guesses("hare", "marsh") == {"seer owl", "fox owl"}


def test_a_token_drawn_later_cannot_be_one_placed_earlier():
    given = f"{{table: {{marsh: []}}, hands: {{fox: [fox, seer]}}, deck: {STRANGERS}}}"
    story = Story("[fox, owl]", given, "place seer marsh down", "draw token", "draw token")
    assert story.guesses("owl", "marsh") == {"fox", "seer"}


def test_a_facedown_token_from_a_hand_of_one_colour_stays_certain():
    given = f"{{table: {{marsh: []}}, hands: {{hare: [hare, hare]}}, deck: {STRANGERS}}}"
    story = Story("[hare, owl]", given, "place hare marsh down")
    for turn in ("draw token", "place mimic marsh down", "place hare marsh up / no"):
        story.match.play("draw token")
        story.match.play(turn)
    assert {guess.split()[0] for guess in story.guesses("owl", "marsh")} == {"hare"}


def test_showing_a_token_known_to_be_in_hand_casts_no_doubt_on_an_earlier_one():
    given = f"{{table: {{marsh: []}}, hands: {{hare: [hare, hare, seer]}}, deck: {STRANGERS}}}"
    turns = ["place seer marsh down", "draw token", "draw token", "draw token", "place hare marsh up"]
    assert Story("[hare, owl]", given, *turns).guesses("owl", "marsh") == {"hare hare", "seer hare"}


def test_one_token_lost_unseen_casts_doubt_on_only_one_of_each_kind():
    given = f"{{table: {{marsh: []}}, hands: {{fox: [burier], owl: [owl, owl, owl, seer]}}, deck: {STRANGERS}}}"
    guesses = Story("[fox, owl]", given, "place burier marsh up").guesses("fox", "owl")
    assert all(guess.split().count("owl") >= 2 for guess in guesses)
    assert guesses >= {"owl owl owl", "owl owl seer"}


def test_a_deck_remade_from_the_discard_pile_holds_only_what_was_in_the_pile():
    given = "{table: {marsh: [hush down by owl, truce down by owl]}, discard: [seer, veil, spy]}"
    story = Story("[fox, owl]", given, "draw token")
    (drawn,) = story.guesses("fox", "fox")
    assert story.guesses("fox", "deck") == {" ".join(sorted({"seer", "veil", "spy"} - {drawn}))}
    assert story.guesses("owl", "deck") == {"seer spy", "seer veil", "spy veil"}


def test_a_look_at_the_deck_is_private_and_lasts_through_a_rival_s_draw():
    given = f"{{table: {{marsh: []}}, hands: {{fox: [seer]}}, deck: {STRANGERS}}}"
    story = Story("[fox, owl, hare]", given, "place seer marsh up", "draw token")
    assert story.guesses("fox", "owl") == {"blank"}
    assert len(story.guesses("hare", "owl")) > 1
