"""Any game in YAML, on paper."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.engine.description import Description
from workbench.engine.printables import (
    BACK,
    DICE,
    PLAYED_BLANK,
    Badge,
    Board,
    Chapter,
    Entry,
    Face,
    Figure,
    Format,
    Listing,
    Passage,
    PieceSet,
    Printables,
    Spot,
    score_track,
)
from workbench.engine.story import counted, listed
from workbench.engine.yaml_games import geometry, supply
from workbench.engine.yaml_games.describe import effects_of, facts_of, kin_of
from workbench.engine.yaml_games.scenes import initials, text_of, tones_of
from workbench.engine.yaml_games.set_ups import set_up
from workbench.inputs.looks import PLAIN, Look, look_of
from workbench.language.games.boards import Area
from workbench.language.games.decoration import back_for, look_for
from workbench.language.games.english.grammar import capital
from workbench.language.games.forms import PIECE, key_of
from workbench.language.games.pieces import Component
from workbench.language.games.rulebook import Rulebook
from workbench.language.words import PLAYER

SCORE_SPACES = 100
MOST_FIGURES = {Format.CARD: 4, Format.TOKEN: 2}
LONGEST_ON_A_COUNTER = 14  # characters of a name
# A tint is picked by number, and a "red" card must not come out green.
COLOUR_NAMES = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "grey", "gray")


def printables(book: Rulebook, description: Description) -> Printables:
    return _Printer(book).printables(description)


class _Printer:
    def __init__(self, book: Rulebook) -> None:
        self.book, self.game, self.created = book, book.game, supply.created_kinds(book)
        self.letters = initials(book.game.kinds) | initials(book.game.roles)
        tones = tones_of(book)
        numbers = {tone: number for number, tone in enumerate(dict.fromkeys(tones.values()))}
        self.grounds = {kind: numbers[tone] for kind, tone in tones.items() if tone not in COLOUR_NAMES}
        self.back = BACK if book.has_secrets else ""

    def printables(self, description: Description) -> Printables:
        game, sets = self.game, tuple(self._sets())
        special = [each for space, each in game.spaces.items() if space.entry]
        sections = {name: self._kinds(name.lower()) for name in ("Cards", "Tokens", "Dice")}
        sections |= {"Roles": game.roles, "Spaces": special, "Special rules": game.rules}
        sections = {
            title: [each for each in own if kin_of(self.book, each)[0] is each] for title, own in sections.items()
        }
        is_roomy = any(each.format == Format.TOKEN and each.faces for each in sets)
        return Printables(
            summary=game.spec.summary,
            sets=sets,
            maps=(),
            tracks=(score_track(SCORE_SPACES),) if self._is_score_kept else (),
            also_needed=tuple(self._also_needed()),
            rules=tuple(_chapters(description, game.spec.summary)),
            reference=tuple(Listing(title, tuple(map(self._entry, each))) for title, each in sections.items()),
            boards=tuple(board for area in game.areas.values() if area.shape for board in self._boards(area, is_roomy)),
            set_ups=tuple(set_up(self.book, players, self.created) for players in game.players),
        )

    def _kinds(self, section: str) -> list[Component]:
        return [kind for kind in self.game.kinds if kind.section == section]

    @property
    def _is_score_kept(self) -> bool:
        return bool(self.book.scoring) and not self.game.spec.cooperative

    def _sets(self) -> Iterator[PieceSet]:
        def faces(kinds: list[Component], size: Format) -> tuple[Face, ...]:
            return tuple(face for kind in kinds for face in self._copies(kind, self._face(kind, size)))

        tokens = self._kinds("tokens")
        # Tokens that can be hidden must all be one size.
        are_hidden = any(each.kind in tokens and each.area.spec.seen_by != "everyone" for each in self.book.placings)
        wordy = [kind for kind in tokens if self._is_wordy(kind) or (are_hidden and any(map(self._is_wordy, tokens)))]
        plain, back = (
            [kind for kind in tokens if kind not in wordy],
            self.back if are_hidden or not self._kinds("cards") else "",
        )
        roles = tuple(replace(self._face(role, Format.CARD), role=role.id) for role in self.game.roles)
        yield PieceSet("card", "cards", Format.CARD, faces(self._kinds("cards"), Format.CARD), self.back)
        yield PieceSet("role card", "role cards", Format.CARD, roles)
        yield PieceSet("token", "tokens", Format.TOKEN, faces(wordy, Format.TOKEN), back)
        noun = "small token" if wordy else "token"
        yield PieceSet(noun, f"{noun}s", Format.COUNTER, faces(plain, Format.COUNTER), back)
        yield PieceSet("die face", "die faces", Format.COUNTER, tuple(self._die_faces()), are_stickers=True)
        seats = range(self.game.players[-1] if self._is_score_kept else 0)
        markers = tuple(Face("Score marker", 1, Badge(owner=seat), seat=seat + 1) for seat in seats)
        yield PieceSet("score marker", "score markers", Format.CHIP, markers, is_named=False)

    def _is_wordy(self, kind: Component) -> bool:
        has_attributes = any(name in self.game.attributes[PIECE] for name in kind.attributes)
        return bool(text_of(self.book, kind) or has_attributes) or len(kind.name) > LONGEST_ON_A_COUNTER

    def _face(self, component: Component, size: Format) -> Face:
        """Numbers stand out as figures. Whatever else it has goes before its text, so that nothing is left off."""
        facts = facts_of(self.book, component)
        tags = facts.pop("Tags", "")
        numbers = [name for name, value in facts.items() if value.removeprefix("-").isdecimal()]
        figures = tuple(Figure(int(facts.pop(name)), name) for name in numbers[: MOST_FIGURES.get(size, 0)])
        lines = [*(f"{name}: {value}" for name, value in facts.items()), text_of(self.book, component)]
        text = "\n".join(filter(None, [*lines, component.spec.note.strip()])) if size in MOST_FIGURES else ""
        badge = Badge(
            letters=self.letters[component], ground=self.grounds.get(component), look=look_for(self.game, component)
        )
        back = PLAIN if component.section == "roles" else back_for(self.game, component)
        return Face(component.name, 1, badge, capital(tags), text, figures, self._entry(component), back=back)

    def _copies(self, kind: Component, face: Face) -> Iterator[Face]:
        """Each is marked with the fewest players who need it."""
        needs = {players: supply.needed(self.book, kind, players, self.created) for players in self.game.players}
        is_coloured = supply.is_coloured(self.book, kind, self.created)
        for seat in range(1, self.game.players[-1] + 1) if is_coloured else (0,):
            badge, made = replace(face.badge, owner=seat - 1, ground=None) if seat else face.badge, 0
            for players, count in needs.items():
                if players >= seat and count > made:
                    is_extra = not seat and players > self.game.players[0]
                    caption = ", ".join(filter(None, (face.caption, f"{players}+ players" * is_extra)))
                    yield replace(face, badge=badge, caption=caption, count=count - made, seat=players)
                    made = count

    def _most_dice(self, die: Component) -> int:
        sharing = supply.is_coloured(self.book, die, self.created)
        counts = (supply.needed(self.book, die, n, self.created) * (n if sharing else 1) for n in self.game.players)
        return max(counts)

    def _is_standard(self, die: Component) -> bool:
        faces = self.game.faces[die]
        return len(faces) in DICE and faces == list(range(1, len(faces) + 1))

    def _die_faces(self) -> Iterator[Face]:
        for die in self._kinds("dice"):
            for face in () if self._is_standard(die) else self.game.faces[die]:
                shown = capital(face.replace("-", " ")) if isinstance(face, str) else str(face)
                is_short = len(shown) <= 2
                badge = Badge(letters=shown if is_short else shown[:1], look=Look(look_for(self.game, die).colour))
                yield Face(die.name if is_short else shown, self._most_dice(die), badge, entry=self._entry(die))

    def _also_needed(self) -> Iterator[str]:
        for die in self._kinds("dice"):
            sides, count = f"{len(self.game.faces[die])}-sided", self._most_dice(die)
            if count and self._is_standard(die):
                yield f"{counted(count, f'{sides} die', f'{sides} dice')} for {die.name}"
            elif count:
                yield f"{counted(count, f'{sides} die', f'{sides} dice')} to stick the faces of {die.name} on"
        if any(key_of(part) == "roll_number" for part in self.book.parts()):
            yield "dice, or another way to roll the numbers that the rules name"
        if counters := [each for each in self.game.counters.values() if each.is_shown and each.type != PLAYER]:
            names = listed([f"“{each.english}”" for each in counters])
            yield f"a way to keep track of {names}, such as beads or a pencil"
        if made := [kind.name for kind in self.game.kinds if kind in self.created]:
            yield f"stand-ins for {listed(made)} if they run out, since the rules make them as needed"

    def _entry(self, component: Component) -> Entry:
        """Nothing checks the designer's words against the effects, so the entry gives both."""
        facts = facts_of(self.book, component) if component.section != "rules" else {}
        effects, own_words = effects_of(self.book, component), component.spec.text.strip()
        played = (f"The bots play: “{effects}”" if effects else PLAYED_BLANK) if own_words else ""
        said = "; ".join(f"{name.lower()}: {value}" for name, value in facts.items())
        return Entry(component.id, component.name, said, own_words or effects, None, played)

    def _boards(self, area: Area, is_roomy: bool) -> Iterator[Board]:
        """One that is drawn has a board for each map. Spaces that are cards too need none."""
        maps: dict[tuple[object, ...], list[int]] = {}
        for players in self.game.players:
            maps.setdefault(tuple(each.painted[players] for each in area.spaces if each.painted), []).append(players)
        for counts in maps.values():
            title = capital(area.english) + f", for {' or '.join(map(str, counts))} players" * (len(maps) > 1)
            spots = tuple(self._spots(area, counts[0], is_roomy))
            board = Board(title, area.shape, spots, tuple(geometry.links(area)), is_roomy, look=look_of(area.spec))
            seats = range(1, self.game.players[-1] + 1) if area.is_each_players else (0,)
            yield from (replace(board, seat=seat) for seat in seats if spots)

    def _spots(self, area: Area, players: int, is_roomy: bool) -> Iterator[Spot]:
        for space, (across, down) in geometry.centres(area, in_a_row=4 if is_roomy else 8).items():
            made = self.game.spaces[space]
            name = str(space.column) if area.shape == "track" and not made.spec.name else made.name
            entry = self._entry(made) if space.entry else None
            entry = entry if entry and (entry.facts or entry.text) else None
            if space.painted and (ground := space.painted[players]):
                name, made = f"{name} {space.letters[players]}", self.game.spaces[ground]
            if space.is_drawn_for(players) and kin_of(self.book, made)[0] is made:
                yield Spot(across, down, name, entry, look_for(self.game, made))


def _chapters(description: Description, summary: str) -> Iterator[Chapter]:
    for chapter in description.rulebook:
        lines = (Passage(text, marker="•" * bool(depth), depth=max(depth - 1, 0)) for depth, text in chapter.lines)
        yield Chapter(chapter.title, tuple(line for line in lines if line.text != summary))  # that heads the sheet
    yield Chapter("Numbers", tuple(Passage(f"{value}.", f"{name}:") for name, value in description.settings))
