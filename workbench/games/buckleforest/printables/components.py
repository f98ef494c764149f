"""The tokens, tiles and cards, and their entries on the rules sheet."""

import unicodedata
from dataclasses import replace

from workbench.engine.pieces import Piece
from workbench.engine.printables import Badge, Entry, Face, Figure, Format, Listing, PieceSet, entry_for, played_text
from workbench.engine.schema import ComponentModel
from workbench.engine.story import counted
from workbench.games.buckleforest.pieces import Pieces
from workbench.games.buckleforest.printables import art
from workbench.games.buckleforest.schema import Area, Token
from workbench.inputs.looks import look_of
from workbench.language.english import effects_in_english


def texts_in_play(pieces: Pieces) -> tuple[Piece[ComponentModel], ...]:
    return (*pieces.wizards, *_neutrals_in_play(pieces), *pieces.areas, *pieces.rules)


def piece_sets(pieces: Pieces) -> tuple[PieceSet, ...]:
    numbers = range(len(pieces.wizards))
    token_back, area_back = (look_of(pieces.content.backs.get(section)) for section in ("tokens", "areas"))
    own_tokens = tuple(replace(_wizard_token(pieces, number), back=token_back) for number in numbers)
    neutrals = tuple(replace(_neutral_token(pieces, token), back=token_back) for token in _neutrals_in_play(pieces))
    areas = tuple(replace(_area_tile(area), back=area_back) for area in pieces.areas)
    markers = tuple(Face(each.name, 1, _of_wizard(pieces, n), role=each.id) for n, each in enumerate(pieces.wizards))
    return (
        PieceSet("wizard token", "wizard tokens", Format.TOKEN, own_tokens, back=art.PINE),
        PieceSet("neutral token", "neutral tokens", Format.TOKEN, neutrals, back=art.PINE),
        PieceSet("area tile", "area tiles", Format.TILE, areas, back=art.HILLS),
        PieceSet("wizard card", "wizard cards", Format.CARD, tuple(_wizard_card(pieces, n) for n in numbers)),
        PieceSet("score marker", "score markers", Format.CHIP, markers, is_named=False),
    )


def reference(pieces: Pieces) -> tuple[Listing, ...]:
    neutrals = dict.fromkeys(_neutral_entry(pieces, token) for token in _neutrals_in_play(pieces))
    return (
        Listing("Rules that apply everywhere", tuple(entry_for(rule) for rule in pieces.rules if played_text(rule))),
        Listing("Wizards", tuple(_wizard_entry(pieces, number) for number in range(len(pieces.wizards)))),
        Listing("Neutral tokens", tuple(neutrals)),
        Listing("Areas", tuple(map(_area_entry, pieces.areas))),
    )


def _neutrals_in_play(pieces: Pieces) -> list[Piece[Token]]:
    return [token for token in pieces.neutrals if token.spec.count]


def _of_wizard(pieces: Pieces, number: int) -> Badge:
    return Badge(owner=number, owners_colour=look_of(pieces.wizards[number].spec).colour)


def _wizard_entry(pieces: Pieces, number: int) -> Entry:
    wizard = pieces.wizards[number]
    facts = f"{counted(wizard.spec.count, 'token')}, {wizard.spec.in_hand} in hand, strength {wizard.spec.strength}"
    return entry_for(wizard, facts, _of_wizard(pieces, number))


def _wizard_token(pieces: Pieces, number: int) -> Face:
    """It carries only what the token does. What its player can always do is on the card."""
    wizard, own_effects = pieces.wizards[number], pieces.scripted()[number].effects
    text = effects_in_english(own_effects) if own_effects else ""
    if len(own_effects) == len(wizard.effects):  # the designer's words cannot be split between token and card
        text = played_text(wizard)
    if own_effects and pieces.content.ruling("rival_token_power") == "nobody":
        text += " Only if its own player placed it."
    return Face(
        wizard.name,
        wizard.spec.count,
        replace(_of_wizard(pieces, number), look=look_of(wizard.spec)),
        f"Strength {wizard.spec.strength}",
        text,
        entry=_wizard_entry(pieces, number),
        role=wizard.id,
    )


def _wizard_card(pieces: Pieces, number: int) -> Face:
    token, wizard = _wizard_token(pieces, number), pieces.wizards[number]
    text = played_text(wizard) or "No power."
    if pieces.scripted()[number].effects and pieces.content.ruling("rival_token_power") == "nobody":
        text += " Its tokens have their text only if you placed them."
    figures = (
        Figure(wizard.spec.count, "token" if wizard.spec.count == 1 else "tokens"),
        Figure(wizard.spec.in_hand, "in hand"),
        Figure(wizard.spec.strength, "strength"),
    )
    return replace(token, count=1, caption="Wizard", text=text, figures=figures)


def _family_of(pieces: Pieces, token: Piece[Token]) -> Piece[Token]:
    """The token itself, unless it is one wizard's version of another."""
    version = pieces.versions.get(token.id)
    return next((family for family in pieces.families if version and family.id == version.family), token)


def _neutral_entry(pieces: Pieces, token: Piece[Token]) -> Entry:
    """The versions of a token made per wizard share an entry while they are all alike."""
    family, copies = _family_of(pieces, token), counted(token.spec.count, "token")
    if family is token:
        return entry_for(token, copies)
    siblings = (each for each in pieces.neutrals if _family_of(pieces, each) is family)
    if all(_is_plain_version(each, family) for each in siblings):
        return entry_for(family, f"{copies} for each wizard in play")
    wizard = next(each for each in pieces.wizards if each.id == pieces.versions[token.id].wizard)
    return entry_for(token, f"{copies} if {wizard.name} is in play")


def _is_plain_version(token: Piece[Token], family: Piece[Token]) -> bool:
    own, shared = entry_for(token), entry_for(family)
    return (token.spec.count, token.spec.name, own.text, own.played) == (
        family.spec.count,
        "",
        shared.text,
        shared.played,
    )


def _neutral_token(pieces: Pieces, token: Piece[Token]) -> Face:
    family, text = _family_of(pieces, token), played_text(token) or "No effect."
    badge = replace(_neutral_badge(pieces, family), look=look_of(token.spec))
    face = Face(token.name, token.spec.count, badge, "Neutral", text, entry=_neutral_entry(pieces, token))
    if version := pieces.versions.get(token.id):
        number = [wizard.id for wizard in pieces.wizards].index(version.wizard)
        kind = "Neutral" if family.name in token.name else f"Neutral {family.name}"  # texts call it by that name
        caption = f"{kind}, for {pieces.wizards[number].name}"
        badge = replace(badge, owner=number, owners_colour=_of_wizard(pieces, number).owners_colour)
        return replace(face, badge=badge, caption=caption, is_neutral=True, role=version.wizard)
    return face


def _neutral_badge(pieces: Pieces, family: Piece[Token]) -> Badge:
    if family.id in art.TOKENS:
        return Badge(art.TOKENS[family.id])
    taken: dict[str, str] = {}
    for each in (*pieces.families, *(token for token in pieces.neutrals if token.id not in pieces.versions)):
        options = _monograms(each.name)
        taken[each.id] = next((option for option in options if option not in taken.values()), options[0])
    return Badge(letters=taken[family.id])


def _monograms(name: str) -> list[str]:
    """As for a chemical element, best first. Letters of other scripts may be wide, so one is enough."""
    spaced = unicodedata.normalize("NFC", name).replace("-", " ")
    words = [letters for word in spaced.split() if (letters := "".join(filter(str.isalnum, word)))]
    if not words:
        return ["?"]
    first, later = words[0][0], [*(word[0] for word in words[:0:-1]), *"".join(words)[1:]]
    return [first + second for second in later if (first + second).isascii()] or [first]


def _area_entry(area: Piece[Area]) -> Entry:
    return entry_for(area, f"capacity {area.spec.capacity}, score {area.spec.score:,}")


def _area_tile(area: Piece[Area]) -> Face:
    figures = (Figure(area.spec.score, "score"), Figure(area.spec.capacity, "capacity", has_pips=True))
    badge = Badge(art.AREAS.get(area.id, art.PINE), look=look_of(area.spec))
    return Face(area.name, 1, badge, "Area", played_text(area) or "No effect.", figures, _area_entry(area))
