"""Events, as they follow "when" or "until"."""

import re

from workbench.language.games.english.grammar import FIELD, agreeing, owned
from workbench.language.games.forms import Event


def event_in_english(event: Event, player: str, piece: str = "a piece", zone: str = "a zone") -> str:
    names = {"player": player, "zone": zone, "space": zone} | dict.fromkeys(("piece", "card", "token", "die"), piece)

    def one(found: re.Match[str]) -> str:
        name, form = names.get(found[1], found[1]), found[2] or ""
        if form.startswith("'s"):
            return owned(name, form[3:])
        return f"{name} {form.split('/')[name != 'you']}" if "/" in form else name

    return FIELD.sub(one, agreeing(event.english, "player"))
