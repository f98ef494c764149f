"""Lists, counts and verbs."""

import re
from collections.abc import Sequence

from workbench.language.games.models import Varying

FIELD = re.compile(r"\{(\w+)(?::([^}]*))?\}")
_IRREGULAR = {"is": "are", "has": "have", "was": "were", "does": "do"}
_POSSESSIVES = {"you": ("your", "yours"), "them": ("their", "theirs")}
_LONGEST_POSSESSIVE = 3  # words; beyond that "the hand of ..." reads better


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if items[1:] else "".join(items)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def spaced(id_: str) -> str:
    return id_.replace("-", " ").replace("_", " ")


def varying(number: int, players: range = range(1, 9)) -> str:
    """Such as "5 with 2 players and 4 with 3 or 4"."""
    counts: dict[int, list[str]] = {}
    for each in players:
        counts.setdefault(number.by_players[each] if isinstance(number, Varying) else number, []).append(str(each))
    if len(counts) == 1:
        return f"{next(iter(counts)):,}"
    first, *rest = (f"{value:,} with {listed(those, 'or')}" for value, those in counts.items())
    return listed([f"{first} {'player' if first.endswith(' with 1') else 'players'}", *rest])


def looks_plural(noun: str) -> bool:
    """Of a designer's name for something: "coins" and "tricks won", but not "bonus" or "row of charters"."""
    return bool(re.search(r"[^sui]s$", noun.partition(" of ")[0]))


def amount_of(amount: str, noun: str, is_plain: bool = True) -> str:
    if not is_plain:
        return f"{noun} equal to {amount}"
    if amount == "1" and looks_plural(noun) and " of " not in noun:
        noun = "life" if noun == "lives" else _without_s(noun)
    return f"{amount} {noun}"


def _without_s(word: str) -> str:
    return (
        re.sub(r"(?<=\w\w)ies$", "y", word)
        if word.endswith("ies") and len(word) > 4
        else re.sub(r"(?:(?<=ss)|(?<=[sc]h)|(?<=x)|(?<=\bgo))es$|s$", "", word)
    )


def plural_verb(verb: str) -> str:
    return _IRREGULAR.get(verb) or (_without_s(verb) if looks_plural(verb) else verb)


def conjugated(verb: str, *, is_plural: bool, is_denied: bool = False) -> str:
    """`verb` is as it would follow "it"."""
    agreeing = plural_verb(verb) if is_plural else verb
    if not is_denied:
        return agreeing
    if verb in ("is", "was", "can"):
        return f"{agreeing} not"
    return f"{'do' if is_plural else 'does'} not {plural_verb(verb)}"


def about_them(text: str) -> str:
    """What was said of "you", said of any player."""
    return re.sub(
        r"\byou\b", "them", re.sub(r"\byou(?= (are|have|do)\b)", "they", re.sub(r"\byour(s?)\b", r"their\1", text))
    )


def agreeing(template: str, field: str) -> str:
    """A designer's "{who} loses" or "{who}'s", with the fields that make it serve for "you" too."""
    opening = re.sub(rf"^\{{{field}\}} (\w+)", lambda found: _with_verb(field, found), template)
    return opening.replace(f"{{{field}}}'s ", f"{{{field}:'s  }} ")


def _with_verb(field: str, found: re.Match[str]) -> str:
    plural = plural_verb(found[1])
    return found[0] if plural == found[1] else f"{{{field}:{plural}/{found[1]}}}"


def owned(owner: str, thing: str) -> str:
    """With no `thing` it is "yours", and with a blank one "your"."""
    if owner in _POSSESSIVES:
        return f"{_POSSESSIVES[owner][not thing]} {thing}".strip()
    if thing.strip() and (len(owner.split()) > _LONGEST_POSSESSIVE or "'s" in owner):
        return f"the {thing} of {owner}"
    return f"{owner}'s {thing}".strip()
