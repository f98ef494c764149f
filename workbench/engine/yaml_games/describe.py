"""What the reader is told about a game: its parts, and its rules as a rulebook."""

from collections.abc import Iterator, Sequence

from workbench.engine.description import Component, ComponentGroup, Description, RulebookChapter, RulingInForce, Scores
from workbench.engine.outcome import Contest
from workbench.engine.schema import PackModel, Sourced
from workbench.inputs.problems import Problem
from workbench.language.games import pieces
from workbench.language.games.boards import Area
from workbench.language.games.declarations import Counter
from workbench.language.games.english import GameWording, Said, action_name, listed, text_in_english, told, varying
from workbench.language.games.forms import PIECE, ZONE
from workbench.language.games.pieces import SECTIONS
from workbench.language.games.rulebook import Rulebook
from workbench.language.games.set_up import spec_of
from workbench.language.syntax import uses_chance
from workbench.language.words import CONDITION, NUMBER, PLAYER

SCORE_ONLY = (
    "The bots know nothing of this game but its score. They do not save, build up or bluff, so this is a weak test: "
    "whatever pays off later will look worse than it is."
)
NO_SCORE = (
    "This game has no running score, so the bots play almost at random until a win is a few turns away. "
    "This is a weak test of its balance."
)
_SEEN_BY = {
    "everyone": "Everyone sees it.",
    "nobody": "Nobody sees into it.",
    "owner": "Only its owner sees into it.",
    "team": "Only its owner's team sees into it.",
    "others": "Everyone but its owner sees into it.",
}
MOST_LISTED = 6


def wording_of(book: Rulebook) -> GameWording:
    return GameWording(players=book.game.players)


def contest_of(book: Rulebook) -> Contest:
    spec = book.game.spec
    return Contest(spec.winner == "lowest", bool(spec.teams) or "changes team" in book.used, spec.cooperative)


def describe(pack: PackModel, book: Rulebook, warnings: Sequence[Problem]) -> Description:
    game = book.game
    is_shuffled = any(each.area.spec.seen_by == "nobody" or each.area.spec.shuffled for each in book.placings)
    has_chance = is_shuffled or bool(book.used & {"shuffle", "roll"}) or uses_chance(tuple(book.parts()))
    is_points = game.spec.aim == "win" and game.spec.winner == "highest"
    return Description(
        title=pack.name,
        credit=pack.credit,
        caveats=(
            *pack.caveats,
            SCORE_ONLY if book.scoring else NO_SCORE,
            *(each.message for each in warnings if "`text`" in each.message),
        ),
        role_noun="role" if game.roles else "",
        role_names=tuple(role.name for role in game.roles),
        settings=(
            *((_title(id_), _number(book, *each)) for id_, each in game.numbers.items()),
            ("Turn limit", f"{game.spec.turn_limit:,}"),
        ),
        groups=tuple(group for group in _groups(book) if group.components),
        rulings=tuple(_rulings(pack, book)),
        has_deal=has_chance,
        scores=Scores.NONE if not book.scoring else Scores.POINTS if is_points else Scores.PAYOFFS,
        rulebook=tuple(chapter for chapter in _chapters(book) if chapter.lines),
    )


def _title(id_: str) -> str:
    return id_.replace("-", " ").replace("_", " ").capitalize()


def _number(book: Rulebook, type_: object, number: int) -> str:
    return ("no", "yes")[number] if type_ == CONDITION else varying(number, book.game.players)


def effects_of(book: Rulebook, component: pieces.Component) -> str:
    sentences = [text_in_english(text, wording_of(book)) for text in book.texts[component]]
    is_placed = component.section in SECTIONS and spec_of(component).works_in is not None and sentences
    return " ".join(
        [
            *([f"At work in: {listed([area.english for area in book.works_in[component]])}."] if is_placed else []),
            *sentences,
        ]
    )


def facts_of(book: Rulebook, component: pieces.Component) -> dict[str, str]:
    """Its attributes as they would be printed, by name."""
    family = PIECE if component.section in SECTIONS else ZONE if component.section == "boards" else PLAYER
    facts = {}
    for name, attribute in book.game.attributes[family].items():
        if (value := attribute.values.get(component, attribute.default or None)) is not None and not attribute.faults:
            facts[_title(name)] = (
                ("no", "yes")[int(value)] if attribute.type == CONDITION else str(value).replace("-", " ")
            )
    if faces := book.game.faces.get(component):
        facts["Faces"] = ", ".join(map(str, faces))
    tags = [tag.replace("-", " ") for tag in component.tags[1:] if tag != component.family]
    return facts | ({"Tags": ", ".join(tags)} if tags else {})


def _groups(book: Rulebook) -> Iterator[ComponentGroup]:
    game = book.game
    special = [each for space, each in game.spaces.items() if space.entry]
    sections = {section.title(): [kind for kind in game.kinds if kind.section == section] for section in SECTIONS}
    for title, components in (sections | {"Roles": game.roles, "Spaces": special, "Rules": game.rules}).items():
        facts = {each: facts_of(book, each) if title != "Rules" else {} for each in components}
        for each in components if title.lower() in SECTIONS else ():
            count = varying(spec_of(each).count, game.players) + " each" * (spec_of(each).per == "player")
            facts[each] = {"Count": count} | facts[each]
        columns = tuple(dict.fromkeys(name for each in facts.values() for name in each))
        rows = (
            Component(
                each.name,
                tuple(facts[each].get(name, "") for name in columns),
                effects_of(book, each),
                each.spec.text or each.spec.note,
            )
            for each in components
        )
        yield ComponentGroup(title, columns, tuple(rows))
    tested = "Tested by `workbench verify`. It does not change play."
    claims = (
        Component(each.title, (), f"Always: {wording_of(book).say(each.holds)}.", tested) for each in book.invariants
    )
    yield ComponentGroup("Invariants", (), tuple(claims))


def _rulings(pack: PackModel, book: Rulebook) -> Iterator[RulingInForce]:
    for id_, rule in book.game.open_rules.items():
        answers, source = rule.spec.answers, pack.ruling_notes.get(id_, Sourced())
        others = tuple(answer for answer in answers if answer != rule.answer)
        yield RulingInForce(
            id_.replace("-", "_"), rule.spec.question, rule.answer, answers[rule.answer], others, source.provenance
        )


def _lines(*said: Said) -> tuple[tuple[int, str], ...]:
    return tuple(line for each in said for line in each.outline())


def _chapters(book: Rulebook) -> Iterator[RulebookChapter]:
    game, wording = book.game, wording_of(book)
    yield RulebookChapter("The game", tuple((0, each) for each in filter(None, (game.spec.summary,))))
    things = (
        *(_area(book, area) for area in game.areas.values()),
        *(_counter(book, each) for each in game.counters.values() if each.place),
    )
    yield RulebookChapter("Set-up", tuple((0, each) for each in (*_seating(book), *things)))
    yield RulebookChapter("How it is played", _lines(*told(book.flow, wording)))
    actions = sorted(book.actions.values(), key=lambda entry: entry.number)
    yield RulebookChapter(
        "Actions", _lines(*(Said(f"{action_name(each)}:", told(each.body, wording)) for each in actions))
    )
    yield RulebookChapter("Who wins", tuple(_winning(book)))


def _seating(book: Rulebook) -> Iterator[str]:
    spec = book.game.spec
    if spec.teams:
        yield f"Players sit alternately in {spec.teams} teams, and a team's scores are added together."
    if book.game.roles:
        yield "Each player takes a different role."
    if spec.difficulties:
        level = (
            f"This pack plays {spec.difficulties[book.difficulty - 1]}."
            if book.difficulty
            else "Bots play each equally often."
        )
        yield f"Pick a difficulty: {listed(list(spec.difficulties), 'or')}. {level}"


def _area(book: Rulebook, area: Area) -> str:
    players, spec = book.game.players, area.spec
    shape = {"grid": "squares", "hex": "hexagons", "track": "spaces in a line", "map": "spaces"}.get(area.shape)
    said = [
        f"{'Each player has a' if area.is_each_players else 'There is a'} {area.english}".replace(" a a", " an a")
        + (f" of {len(area.spaces)} {shape}." if shape else ".")
    ]
    if area.shape == "map":
        said += [
            f"{book.game.spaces[each].name} touches {listed([book.game.spaces[other].name for other in each.adjacent])}."
            for each in area.spaces
            if each.adjacent
        ]
    said += [_SEEN_BY[spec.seen_by]] if spec.seen_by != "everyone" else []
    said += [f"{'Each space' if shape else 'It'} holds {varying(spec.size, players)}."] if spec.size is not None else []
    if starts := [each for each in book.placings if each.area is area]:
        counts = [
            f"{varying(each.count, players)} {each.kind.name}"
            + " for each player" * (spec_of(each.kind).per == "player" and not area.is_each_players)
            + (f" on {book.game.spaces[each.space].name}" if shape else "")
            for each in starts
        ]
        sections = listed(list(dict.fromkeys(each.kind.section for each in starts)))
        rest = "all the other" if len(starts) < sum(kind.section in sections for kind in book.game.kinds) else "all the"
        is_named_broadly = getattr(spec.starts_with, "text", "") in SECTIONS
        contents = f"{rest} {sections}" if is_named_broadly and len(counts) > 1 else listed(counts)
        is_shuffled = spec.seen_by == "nobody" if spec.shuffled is None else spec.shuffled
        said.append(f"It starts with {contents}{', shuffled' * is_shuffled}.")
    if source := book.refills.get(area):
        renewed = f"When it is drawn from and is empty, the {source.english} is shuffled into it."
        said.append(renewed if spec.size is None else f"After each action it is filled up from the {source.english}.")
    return " ".join([*said, *(["What lies there is in play."] if spec.in_play else [])])


def _counter(book: Rulebook, counter: Counter) -> str:
    whose = "The game has" if counter.owner is None else f"Each {counter.owner.noun} has"
    said = f"{whose} a record of “{counter.english}”"
    if counter.type == NUMBER:
        most = f" and never above {counter.most:,}" if counter.most is not None else ""
        said = f"{whose} a count of {counter.english}, starting at {varying(counter.start, book.game.players)}{most}"
    return f"{said}." + {"everyone": "", "owner": " Only they know it.", "nobody": " Nobody knows it."}[counter.seen_by]


def _winning(book: Rulebook) -> Iterator[tuple[int, str]]:
    spec, wording = book.game.spec, wording_of(book)
    if book.scoring:
        yield 0, "Your score is the sum of:" if book.scoring[1:] else "Your score is:"
        yield from ((1, f"{_title(part.id)}: {wording.say(part.value)}.") for part in book.scoring)
    if spec.cooperative or 1 in book.game.players:
        who = "All win or lose together. They win" if spec.cooperative else "A solo player wins"
        yield (
            0,
            f"{who} if, at the end, {wording.say(book.won_if)}."
            if book.won_if
            else f"{who} only as the rules above say.",
        )
    if not spec.cooperative and book.game.players[-1] > 1:
        unless = (
            "Unless the rules above have named a winner, " if book.used & {"win_game", "lose_game", "eliminate"} else ""
        )
        rule = f"{unless}the {spec.winner} score wins." if book.scoring else f"{unless}it is a draw."
        yield 0, rule[:1].upper() + rule[1:]
        for each in book.tie_breaks:
            yield 1, f"A tie goes to the {'lowest' if each.is_lowest else 'highest'} of: {wording.say(each.value)}."
        if spec.aim == "points":
            yield 0, "Players aim for points, not just to win."
