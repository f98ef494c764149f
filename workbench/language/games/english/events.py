"""Events, as they follow "when" or "until"."""

import re

from workbench.language.games.english.grammar import FIELD, owned, plural_verb
from workbench.language.games.forms import Event

_BARE_PLAYER = re.compile(r"\{player\}(?:('s)|(?= (\w+)) \w+)?")


def event_in_english(event: Event, player: str, piece: str = "a piece", zone: str = "a zone") -> str:
    names = {"player": player, "piece": piece, "zone": zone, "space": zone} | dict.fromkeys(
        ("card", "token", "die"), piece
    )

    def agreeing(found: re.Match[str]) -> str:
        """A designer writes "{player} is hit", which has to serve for "you" too."""
        if found[1]:
            return owned(player, " ").strip()
        is_subject = player == "you" and found.start() == 0 and found[2]
        return f"you {plural_verb(found[2])}" if is_subject else found[0]

    def one(found: re.Match[str]) -> str:
        name, forms = names.get(found[1], found[1]), (found[2] or "").split("/")
        return f"{name} {forms[name != 'you']}" if len(forms) == 2 else name

    return FIELD.sub(one, _BARE_PLAYER.sub(agreeing, event.english))
