"""The headings that designers give their columns."""

import re
import unicodedata
from collections.abc import Iterable

ID_HEADINGS = ("id", "key", "card id")
NAME_HEADINGS = ("name", "title", "card", "card name", "card title")
KEY_HEADINGS = frozenset((*ID_HEADINGS, *NAME_HEADINGS))
NUM = "num"  # a quantity in some sheets, and a serial number in others
QUANTITY_HEADINGS = (
    *("qty", "quantity", "copies", "count", NUM, "duplication"),
    *("amount", "how many", "number of copies", "no of copies", "card count"),
)
PROSE_HEADINGS = (
    *("text", "rule", "rules", "rule text", "rules text", "card text", "description"),
    *("effect", "effects", "effect text", "ability", "abilities", "ability text"),
)
COMMON_HEADINGS = KEY_HEADINGS.union(QUANTITY_HEADINGS, PROSE_HEADINGS)

# `# of copies`, `Qty in deck` and `Number of cards`, without their punctuation.
QUANTITY = re.compile(
    r"((number|num|no|of|cards?|deck) )*(qty|quantity|copies|count)( (of|in|per|the|cards|deck))*"
    r"|((number|num|no|amount) )?of cards|(number|no|cards) in (the )?deck"
)
MAYBE_QUANTITY = re.compile(r"^(n|no|nr|number|x|)$|\b(qty|quan\w*|cop\w*s|count|num|in deck)\b")
DECK = re.compile(r"\b(cards|deck)\b")

# A record of games has a heading of each kind, which a list of components hardly would.
OF_RESULTS = (
    re.compile(r"(game |play )?date( played)?|played on|game( (id|no|number))?|session|match|minutes"),
    re.compile(r"(players?|seats?|p) ?\d?( names?)?|winners?"),
    re.compile(r"(.* )?(scores?|winners?|won|result|outcome)( ?\d)?|points|vp|seats?"),
)

OF_COMPONENTS = frozenset((*QUANTITY_HEADINGS, *PROSE_HEADINGS, "cost", "card", "card name"))

DECORATION = re.compile(r"\b(flavou?r|lore|quote|art|artist|image|picture|icon|file|url)\b")
ASIDES = re.compile(rf"\b(notes?|comments?|remarks?)\b|{DECORATION.pattern}")
MAYBE_RULES = re.compile(r"\b(effects?|ability|powers?|rules?|text|actions?|special|does|when)\b")
TOTAL = re.compile(
    r"(grand |sub ?|deck |cards )?(total[se]?|totaal|sum|summe|somme|gesamt)"
    r"( (of |in )?(cards|copies|count|qty|quantity|deck|all))*|all cards|deck size"
)
MAYBE_TOTAL = re.compile(r"\b((sub)?total[se]?|sum|average|avg)$|^((sub)?totals?|sum of|average|number of) ")
WORD = re.compile(r"[^\W\d]{3}")
SENTENCE = re.compile(r"^(?=.*[^\W\d])\S+\s+(\S+\s+\S|\S+[.!]$)", re.DOTALL)


def is_prose(heading: str, texts: Iterable[str]) -> bool:
    """Under a heading that hints at rules or remarks, one word is enough."""
    return any(map((WORD if MAYBE_RULES.search(heading) or ASIDES.search(heading) else SENTENCE).search, texts))


def plain(text: str) -> str:
    """Text without capitals, accents or punctuation: `@Count` and `COUNT:` are `count`."""
    letters = (each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters)))


def plain_heading(text: str) -> str:
    """As `plain`, and without a closing remark in brackets: `Qty (per deck)` is `qty`."""
    return plain(re.sub(r"(?<=\S)\s?\([^()]*\)$", "", text))
