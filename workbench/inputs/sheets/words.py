"""The headings that designers give their columns."""

import re
import unicodedata

ID_HEADINGS = ("id", "key", "card id")
NAME_HEADINGS = ("name", "title", "card", "card name", "card title")
QUANTITY_HEADINGS = (
    *("qty", "quantity", "copies", "count", "num", "duplication"),
    *("amount", "how many", "number of copies", "no of copies", "card count"),
)
PROSE_HEADINGS = (
    *("text", "rule", "rules", "rule text", "rules text", "card text", "description"),
    *("effect", "effects", "effect text", "ability", "abilities", "ability text"),
)
COMMON_HEADINGS = frozenset((*ID_HEADINGS, *NAME_HEADINGS, *QUANTITY_HEADINGS, *PROSE_HEADINGS))

# Sentences under any other heading may be rules.
NOT_RULES = re.compile(r"\b(flavou?r|lore|quote|notes?|comments?|remarks?|art|artist|image|picture|icon|file|url)\b")
MAYBE_RULES = re.compile(r"\b(effects?|ability|powers?|rules?|text|actions?|special|does|when)\b")
TOTAL = re.compile(
    r"(grand |sub ?|deck |cards )?(total[se]?|totaal|sum|summe|somme|gesamt)"
    r"( (of |in )?(cards|copies|count|qty|quantity|deck|all))*|all cards|deck size"
)


def plain(text: str) -> str:
    """Text without capitals, accents or punctuation: `@Count` and `COUNT:` are `count`."""
    letters = (each for each in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(each))
    return " ".join(re.findall(r"[^\W_]+", "".join(letters)))


def plain_heading(text: str) -> str:
    """As `plain`, and without a closing remark in brackets: `Qty (per deck)` is `qty`."""
    return plain(re.sub(r"(?<=\S)\s?\([^()]*\)$", "", text))
