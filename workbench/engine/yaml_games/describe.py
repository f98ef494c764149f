"""What the reader is told about a game: its parts, and its rules as a rulebook."""

from collections.abc import Iterator, Sequence

from workbench.engine.contest import Contest
from workbench.engine.description import (
    LEARNING_LEVELS,
    Component,
    ComponentGroup,
    Description,
    RulebookChapter,
    RulingInForce,
    Scores,
)
from workbench.engine.schema import PackModel, Sourced
from workbench.inputs.problems import Problem
from workbench.language.games import pieces
from workbench.language.games.english import GameWording, listed, text_in_english, varying
from workbench.language.games.english.chapters import chapters, invariant_in_english
from workbench.language.games.forms import PIECE, ZONE
from workbench.language.games.pieces import SECTIONS
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.set_up import spec_of
from workbench.language.syntax import uses_chance
from workbench.language.words import CONDITION, PLAYER

SCORE_ONLY = (
    "know nothing of this game but its score, and look only a few turns ahead. They do not save, build up or bluff, "
    "so whatever pays off later will look worse than it is."
)
ESTIMATE_ONLY = (
    "know only this game's score and its `estimate`, so whatever that leaves out will look worse than it is."
)
NO_SCORE = "work from the score alone, and this game has none. They play at random until the end is a few turns away."
MOST_LISTED = 6


def wording_of(book: Rulebook) -> GameWording:
    return GameWording.of(book)


def contest_of(book: Rulebook) -> Contest:
    spec = book.game.spec
    return Contest(
        lowest_wins=spec.winner == "lowest",
        teams=spec.teams,
        changes_teams="changes team" in book.used,
        is_cooperative=spec.cooperative,
        plays_for_points=spec.aim == "points",
        score_decides=not book.used & {"win_game", "lose_game", "eliminate"},
        levels=spec.difficulties,
        level=book.difficulty,
    )


def blind_spot(book: Rulebook) -> str:
    return ESTIMATE_ONLY if book.estimate else SCORE_ONLY if book.scoring else NO_SCORE


def describe(pack: PackModel, book: Rulebook, warnings: Sequence[Problem]) -> Description:
    game = book.game
    is_shuffled = any(each.area.spec.seen_by == "nobody" or each.area.spec.shuffled for each in book.placings)
    has_chance = is_shuffled or bool(book.used & {"shuffle", "roll"}) or uses_chance(tuple(book.parts()))
    contest = contest_of(book)
    is_points = contest.score_decides and not (contest.plays_for_points or contest.lowest_wins)
    return Description(
        title=pack.name,
        credit=pack.credit,
        caveats=(
            *pack.caveats,
            *(each.message for each in warnings if "`text`" in each.message),
        ),
        role_noun=game.role_noun,
        role_names=tuple(role.name for role in game.roles),
        settings=(
            *((_title(id_), _number(book, *each)) for id_, each in game.numbers.items()),
            ("Turn limit", f"{game.spec.turn_limit:,}"),
        ),
        groups=tuple(group for group in _groups(book) if group.components),
        rulings=tuple(_rulings(pack, book)),
        has_deal=has_chance,
        scores=Scores.NONE if not book.scoring else Scores.POINTS if is_points else Scores.PAYOFFS,
        rulebook=tuple(RulebookChapter(*each) for each in chapters(book)),
        first_seat_starts="changes first_player" not in book.used,
        bots=LEARNING_LEVELS,
        contest=contest,
        turn_limit=game.spec.turn_limit,
        bots_see_only_score=True,
    )


def _title(id_: str) -> str:
    return id_.replace("-", " ").replace("_", " ").capitalize()


def _number(book: Rulebook, type_: object, number: int) -> str:
    return ("no", "yes")[number] if type_ == CONDITION else varying(number, book.game.players)


def title_of(component: pieces.Component) -> str:
    section = component.source.section if component.source else component.section
    return "Spaces" if section == "boards" else _title(section)


def kin_of(book: Rulebook, component: pieces.Component) -> list[pieces.Component]:
    """All that its entry makes, with any piece first."""
    game = book.game
    everything = (*game.kinds, *game.roles, *game.spaces.values()) if component.source else ()
    return [each for each in everything if each.source == component.source] or [component]


def effects_of(book: Rulebook, component: pieces.Component) -> str:
    texts = (text for each in kin_of(book, component) for text in book.texts[each])
    sentences = [text_in_english(text, wording_of(book)) for text in texts]
    is_placed = component.section in SECTIONS and spec_of(component).works_in is not None and sentences
    return " ".join(
        [
            *([f"At work in: {listed([area.english for area in book.works_in[component]])}."] if is_placed else []),
            *sentences,
        ]
    )


def _printed(value: int | str) -> str:
    return value.replace("-", " ") if isinstance(value, str) else str(value)


def facts_of(book: Rulebook, component: pieces.Component) -> dict[str, str]:
    """Its attributes as they would be printed, by name."""
    family = PIECE if component.section in SECTIONS else ZONE if component.section == "boards" else PLAYER
    facts = {}
    for name, attribute in book.game.attributes[family].items():
        if (value := attribute.values.get(component, attribute.default or None)) is not None and not attribute.faults:
            facts[_title(name)] = ("no", "yes")[int(value)] if attribute.type == CONDITION else _printed(value)
    if faces := book.game.faces.get(component):
        facts["Faces"] = ", ".join(map(str, faces))
    tags = [tag.replace("-", " ") for tag in own_tags(component)]
    return facts | ({"Tags": ", ".join(tags)} if tags else {})


def own_tags(component: pieces.Component) -> list[str]:
    """Those that its designer wrote."""
    given = (component.family, *((component.source.section, component.source.id) if component.source else ()))
    return [tag for tag in component.tags[1:] if tag not in given]


def copies_of(book: Rulebook, kind: pieces.Component) -> str:
    count = varying(spec_of(kind).count, book.game.players) + " each" * (spec_of(kind).per == "player")
    return count if any(each.kind is kind for each in book.placings) else "made in play"


def remark_on(component: pieces.Component) -> str:
    return f"As written: “{component.spec.text}”" if component.spec.text else component.spec.note


def _groups(book: Rulebook) -> Iterator[ComponentGroup]:
    game = book.game
    special = [each for space, each in game.spaces.items() if space.entry]
    everything = (*game.kinds, *game.roles, *special, *game.rules)
    groups: dict[str, list[pieces.Component]] = {}
    for each in sorted(everything, key=lambda each: (not each.source, each.section not in SECTIONS)):
        if each is kin_of(book, each)[0]:
            groups.setdefault(title_of(each), []).append(each)
    for title, components in groups.items():
        facts = {each: facts_of(book, each) if title != "Rules" else {} for each in components}
        for each in (each for each in components if each.section in SECTIONS):
            facts[each] = {"Count": copies_of(book, each)} | facts[each]
        columns = tuple(dict.fromkeys(name for each in facts.values() for name in each))
        rows = (
            Component(
                each.name,
                tuple(facts[each].get(name, "") for name in columns),
                effects_of(book, each),
                remark_on(each),
            )
            for each in components
        )
        yield ComponentGroup(title, columns, tuple(rows))
    tested = "Tested by `workbench verify`. It does not change play."
    claims = (Component(each.title, (), invariant_in_english(each, book), tested) for each in book.invariants)
    yield ComponentGroup("Invariants", (), tuple(claims))


def _rulings(pack: PackModel, book: Rulebook) -> Iterator[RulingInForce]:
    for id_, rule in book.game.open_rules.items():
        answers, source = rule.spec.answers, pack.ruling_notes.get(id_, Sourced())
        others = tuple(answer for answer in answers if answer != rule.answer)
        yield RulingInForce(
            id_.replace("-", "_"), rule.spec.question, rule.answer, answers[rule.answer], others, source.provenance
        )
