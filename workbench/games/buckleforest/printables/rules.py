"""The rules as the kernels play them, with a pack's numbers and rulings worked in."""

from workbench.engine.printables import Chapter, Passage, bullet, exceptions, played_text, span, steps
from workbench.engine.story import counted
from workbench.games.buckleforest.language.triggers import When
from workbench.games.buckleforest.pieces import Pieces
from workbench.language.english import effects_in_english

# Each is printed only if some text in play uses one of its words.
_TERMS = (
    ({"draw", "take"}, "Draw, take.", "Only as many as there are, and as fit under the hand limit."),
    (
        {"move", "swap"},
        "Move, swap.",
        "A moved token needs room. It keeps its face and its placer, goes in last, and has not been placed. One that "
        "comes from outside the areas arrives facedown, and whoever moved it is its placer.",
    ),
    ({"place"}, "Place.", "As on a turn, with all that follows a placement."),
    (
        {"turn_up", "turn_over"},
        "Turn up.",
        "Only a facedown token can be turned up. It has not been placed faceup, so its text for that does not run.",
    ),
    ({"call_battle"}, "Call a battle.", "The area is fought over, full or not, once no text is running."),
    ({"silence"}, "Silence.", "For this battle the token has no text and, if it is a wizard's, counts for nothing."),
    (
        {"end_battle"},
        "The battle ends with no winner.",
        "Finish that text, and skip the rest of the battle. The tile and its tokens stay, faceup. If the area is "
        "still full, it is fought over again.",
    ),
    ({"on_discard"}, "When an effect discards it.", "This text runs even if the token lay facedown."),
    ({"once_a_turn"}, "Once a turn.", "For all copies of that component together."),
    ({"adjacent"}, "Next to.", "On either side in the row of areas."),
    ({"remove"}, "Remove from the game.", "Show the token and put it away. It never comes back."),
    ({"discard_area"}, "Discard an area.", "Nobody scores it. It cannot be discarded during its own battle."),
    ({"immune"}, "Cannot affect.", "Other components cannot move, turn, take, discard, silence or change it."),
    ({"hand_limit"}, "Hand limit.", "Lowering it discards nothing."),
    ({"capacity"}, "Capacity.", "It is never less than 1."),
    (
        {"wins_ties"},
        "Winning a tie.",
        "It fails if another tied player has the same power, or if a text says who wins that area on a tie.",
    ),
    ({"mark_area", "mark_player"}, "Marks.", "They keep count of something, and never go below 0."),
    ({"skip_turn"}, "Miss a turn.", "The player's next. Two at once count as one."),
    ({"extra_turn"}, "Another turn.", "At most one for each turn."),
    ({"lose"}, "Lose points.", "A score can fall below 0."),
)


def summary(pieces: Pieces) -> str:
    return (
        f"For {span(pieces.players)} players. Wizards put tokens, faceup or facedown, into areas. A full area is "
        "fought over, and its winner scores it. The highest score wins."
    )


def chapters(pieces: Pieces, words: set[str]) -> tuple[Chapter, ...]:
    """`words` are those that the texts in play use."""
    return (
        Chapter("Setting up", _set_up(pieces)),
        Chapter("Your turn", _turn(pieces)),
        Chapter("Placing a token", _placing(pieces)),
        Chapter("A battle", _battle(pieces)),
        Chapter("The end", _ending(pieces)),
        Chapter("What you may see", _secrets()),
        Chapter("Reading the texts", _texts(words)),
    )


def _set_up(pieces: Pieces) -> tuple[Passage, ...]:
    hands = {wizard.spec.in_hand for wizard in pieces.wizards}
    hand = "as many of your wizard's tokens as your card says" if len(hands) > 1 else ""
    hand = hand or f"{max(hands)} of your wizard's tokens"
    opening = min(pieces.content.setup.areas, len(pieces.areas))
    row = f"Lay {opening} faceup in a row: this is the table." if opening else "The table, a row of areas, is empty."
    begins = any(effect.trigger.code == When.ON_GAME_START for each in pieces.components for effect in each.effects)
    return steps(
        "Each player takes a different wizard's card, and puts its marker on 0 on the score track. Put away every "
        "token that shows the symbol of a wizard who is not playing.",
        f"Take {hand} into your hand." if max(hands) else "Everyone starts with an empty hand.",
        "Shuffle all the other tokens, wizards' and neutral, into a facedown deck.",
        f"Shuffle the area tiles into a facedown pile. {row}",
        "Choose who starts: that is seat 1, and play goes clockwise.",
        "Follow any texts for when the game begins." if begins else "",
        "From the left, follow any text that an area has for being revealed." if opening else "",
    )


def _turn(pieces: Pieces) -> tuple[Passage, ...]:
    content = pieces.content
    empty_deck = {
        "reshuffled": "Whenever a token must come from an empty deck, shuffle the discard pile to make a new one.",
        "removed": "The discard pile never becomes a new deck, though texts can still take from it.",
    }[content.ruling("spent_tokens")]
    added_up = {"score": "scores", "capacity": "capacities"}[content.ruling("area_limit_counts")]
    refill = "An area that leaves the table is not replaced for free."
    if content.ruling("table_refill") == "automatic" and content.setup.areas:
        refill = (
            f"Last, while the table has fewer than {counted(content.setup.areas, 'area')} and the pile has any, draw "
            "one for free, whatever the table adds up to."
        )
    return (
        Passage("Follow any texts for the start of a turn. Then do one of these:"),
        bullet(
            "Draw a token,",
            f"if there is one and you hold fewer than {content.limits.hand}, the hand limit."
            f"{exceptions(pieces.rules, 'hand_limit')} {empty_deck}",
        ),
        bullet(
            "Draw an area,",
            f"if the {added_up} of the areas on the table add up to less than {content.limits.areas_total:,}, and "
            "the pile has one. Lay it at the right end of the row, and follow any text that it has for being revealed.",
        ),
        bullet(
            "Place a token",
            "from your hand in an area, faceup or facedown. It may be of any colour."
            + exceptions(pieces.rules, "placing", "can_place"),
        ),
        bullet("Pass,", "but only if you can do nothing else."),
        Passage(
            "Whenever no text is running and an area is full, or a battle has been called in it, the leftmost such "
            "area is fought over. Go on until there is none. The player whose turn it is counts as the instigator."
        ),
        Passage(f"Then follow any texts for the end of a turn. {refill}"),
    )


def _placing(pieces: Pieces) -> tuple[Passage, ...]:
    rivals = {
        "placer": "It works for you, even if the token is a rival wizard's.",
        "nobody": "A wizard's token has its text only if that wizard's own player placed it.",
    }[pieces.content.ruling("rival_token_power")]
    afterwards = [
        f"{rule.name}. {played_text(rule) if len(effects) == len(rule.effects) else effects_in_english(effects)}"
        for rule in pieces.rules
        if (effects := [effect for effect in rule.effects if effect.trigger.code == When.AFTER_FACEUP])
    ]
    return steps(
        "Add it to the end of the line of tokens at that tile, so that the oldest is nearest the tile. Turn its foot "
        "towards you, to show that you are its placer. An area is full when it holds its capacity."
        + exceptions(pieces.rules, "capacity"),
        f"If it is faceup, follow its text for being placed faceup. {rivals}",
        "Follow any texts for when a token is placed there.",
        *afterwards,
    )


def _battle(pieces: Pieces) -> tuple[Passage, ...]:
    strengths = {wizard.spec.strength for wizard in pieces.wizards}
    support = f"{max(strengths)} support (its strength)" if len(strengths) == 1 else "support equal to its strength"
    contenders = {
        "present": "The contenders are the wizards who have a token there, or whom a text gave support above 0.",
        "all": "Every wizard in play is a contender, even with no token there and no support.",
    }[pieces.content.ruling("contenders")]
    return steps(
        "Turn up all the area's tokens, which sets off no text. Until the battle is over, a token that arrives is "
        "turned up, and none there can be turned down.",
        "Follow the texts for when a battle begins, the area's first.",
        "Follow the texts that act before support is counted.",
        f"Each wizard token gives its own wizard {support}, whoever placed it. Then follow the other texts for a "
        "battle, and any that raise or lower support. A neutral token gives only what its text says."
        + exceptions(pieces.rules, "strength", "support"),
        contenders + exceptions(pieces.rules, "contending"),
        "The contender with the most support wins. On a tie for first, or with no contender, the instigator wins, "
        "tied or not." + exceptions(pieces.rules, "wins", "ties", "rank", "wins_ties"),
        "The winner gains the area's score. The other contenders have lost, even if nobody won. Follow the texts for "
        "winning, then those for each loser from the instigator on, then those for after a battle."
        + exceptions(pieces.rules, "score"),
        "Discard the area's tokens. The winner keeps the tile; with no winner, put it away. Close up the row.",
    )


def _ending(pieces: Pieces) -> tuple[Passage, ...]:
    tie = {
        "shared": "Tied players share the win.",
        "most_areas": "Among tied players, whoever won the most areas wins. Any who are still tied share the win.",
    }[pieces.content.ruling("final_tie")]
    return (
        Passage(
            "The game ends after a turn if no area is on the table or left to draw, if all the players have passed "
            f"in a row, or if it has lasted {counted(pieces.content.limits.turns, 'turn')}. Follow any texts for when "
            "the game ends."
        ),
        Passage(tie, "The highest score wins."),
    )


def _secrets() -> tuple[Passage, ...]:
    return (
        Passage(
            "Everyone may see faceup tokens, the discard pile, the scores, the sizes of the hands and the deck, who "
            "placed each token, the opening hands, and any token that goes into a hand from view. Only you see what "
            "you draw and what you place facedown. Whoever chooses among tokens in a hand or the deck sees them."
        ),
    )


def _texts(words: set[str]) -> tuple[Passage, ...]:
    return (
        Passage(
            "A token's text works only while it lies faceup in an area. On a token, “you” is its placer; on a "
            "wizard's card, any text that is not about its tokens is for that wizard's player. To a text, a facedown "
            "token has no kind or colour. Do as much of a text as can be done. Where numbers are changed, set them "
            "first, then add, then multiply.",
            "A text overrides these rules.",
        ),
        Passage(
            "Texts that share a moment run in this order: the area's; its faceup tokens', from the oldest; the "
            "wizards', from the active player; then the rules that apply everywhere, as listed. Areas go from the "
            "left. A text set off by another runs to its end first. Skip a token that has left, been turned down or "
            "been silenced by the time it is reached.",
            "Order.",
        ),
        *(Passage(meaning, term) for keys, term, meaning in _TERMS if keys & words),
    )
