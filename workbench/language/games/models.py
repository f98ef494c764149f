"""The keys of a game's declarations. What is `Raw` is read by the checker."""

from contextlib import suppress
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from workbench.inputs import scalars
from workbench.inputs.drawn import Drawn
from workbench.inputs.nodes import Mapping, Node, Scalar, as_id
from workbench.inputs.problems import InputError, quoted, refusal
from workbench.inputs.schema import Id, Model, OneOf, Raw, Text, Whole, YesNo, read_field
from workbench.language.games.layout import SEATS
from workbench.language.games.limits import MOST_PIECES
from workbench.language.limits import LARGEST_NUMBER


class Varying(int):
    """A number that differs with the number of players. As an int it is its largest."""

    by_players: tuple[int, ...]


def for_players(number: int, players: int) -> int:
    return number.by_players[players] if isinstance(number, Varying) else number


def read_span(node: Node, low: int, high: int, subject: str) -> range:
    """`3`, `2-4`, `2..4`, `{from: 2, to: 4}`, or anything that has such numbers as its keys."""
    if isinstance(node, Mapping) and node.entries:
        is_range = node.entries.keys() == {"from", "to"}
        spans = [read_span(each.value if is_range else each.key, low, high, subject) for each in node.entries.values()]
        outer = (spans[0][0], spans[-1][-1]) if is_range else (min(map(min, spans)), max(map(max, spans)))
        node = Scalar(node.place, "-".join(map(str, outer)))
    text = scalars.text(node, subject=subject).replace("\N{EN DASH}", "-").replace("..", "-").replace(" to ", "-")
    first, dash, last = text[1:].partition("-")
    ends = [text[:1] + first, last if dash else text[:1] + first]
    start, end = (scalars.whole_number(Scalar(node.place, each), low, high, subject=subject) for each in ends)
    if start > end:
        raise refusal(node.place, f"Put the smaller number of {quoted(text)} first.")
    return range(start, end + 1)


class ByPlayers(Whole):
    """`5`, or `{2: 5, 3-4: 4}`. A number of players that is left out takes the nearest below it."""

    def read(self, node: Node, subject: str) -> int:
        if not isinstance(node, Mapping) or not node.entries:
            return super().read(node, subject)
        given = {
            players: super(ByPlayers, self).read(entry.value, subject)
            for entry in node.entries.values()
            for players in read_span(entry.key, 1, SEATS - 1, "A number of players")
        }
        number = Varying(max(given.values()))
        number.by_players = tuple(given[max([min(given), *(n for n in given if n <= each)])] for each in range(SEATS))
        return number

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        written = core_schema.union_schema([core_schema.int_schema(), core_schema.dict_schema()])
        return core_schema.json_or_python_schema(written, core_schema.any_schema())


class Sight(OneOf):
    """Left to a suggestion, `noone` would become `owner`, and open the deck."""

    def read(self, node: Node, subject: str) -> Any:
        word = as_id(node.text).replace("-", "") if isinstance(node, Scalar) else ""
        return _SIGHTS.get(word) or super().read(node, subject)


_SIGHTS = {"noone": "nobody", "none": "nobody", "everybody": "everyone", "all": "everyone"}
_Number = Annotated[int, Whole(-LARGEST_NUMBER, LARGEST_NUMBER)]
_Size = Annotated[int, ByPlayers(0, MOST_PIECES)]
_Sight = Annotated[str, Sight("everyone", "owner", "nobody", "team", "others")]


class CounterModel(Model):
    per: Annotated[str, OneOf("game", "player", "piece", "card", "token", "die", "zone", "space")] = Field(
        "game", description="Who or what has one."
    )
    start: Raw | None = Field(None, description="Its first value: 0 unless you say.")
    min: Raw | None = Field(None, description="It never goes lower: 0 unless you say, or `none`.")
    max: _Number | None = Field(None, description="It never goes higher.")
    holds: Raw | None = Field(None, description="If not a number: `player`, `piece`, `space`, `name`, or some names.")
    seen_by: Annotated[str, Sight("everyone", "owner", "nobody")] = "everyone"
    name: Text = Field("", description="What the rules call it, if not its id.")


class BookkeepingModel(CounterModel):
    per: Raw | None = Field(None, description="As for a counter; or a board, or `[BOARD, player]`.")  # type: ignore[assignment]
    bots_see: YesNo = Field(False, description="Whether bots that learn take note of it.")


class ZoneModel(Model):
    per: Annotated[str, OneOf("game", "player")] = Field("game", description="`player` gives each player one.")
    seen_by: _Sight = Field("everyone", description="Who sees what lies in it.")
    size: _Size | None = Field(None, description="The most pieces that it holds.")
    starts_with: Raw | None = Field(None, description="`cards`, `tokens`, `dice`, tags or ids, or `{id: number}`.")
    refill_from: Raw | None = Field(None, description="A zone that tops it up to its size or, without one, renews it.")
    in_play: YesNo = Field(False, description="Whether the text of the pieces in it is at work.")
    ordered: YesNo = Field(False, description="Whether it matters which of two like pieces is picked.")
    shuffled: YesNo | None = Field(None, description="Whether it starts shuffled. By default, if nobody sees it.")
    shown_to_chooser: YesNo = Field(False, description="Whether whoever chooses among its pieces gets to see them.")
    bots_see: YesNo = Field(True, description="`no` spares bots that learn from taking note of what lies here.")
    name: Text = Field("", description="What the rules call it, if not its id.")


class Described(Model):
    """Any other key is an attribute or a trigger."""

    model_config = ConfigDict(extra="allow")
    name: Text = Field("", description="What reports call it, if not its id.")
    text: Text = Field("", description="Its rules in your own words. Only effects are played.")
    note: Text = Field("", description="Words to print on it that need no effect, such as flavour.")
    tags: Raw | None = Field(None, description="Names that it answers to, such as `[animal, small]`.")


class SpaceModel(Described):
    size: _Size | None = Field(None, description="The most pieces that it holds.")
    starts_with: Raw | None = Field(None, description="Tags or ids, or `{id: number}`.")
    next_to: Raw | None = Field(None, description="The spaces that it touches.")


class BoardModel(Drawn, ZoneModel):
    grid: Text = Field("", description="Squares, as columns by rows: `7x6`.")
    hex: Text = Field("", description="Hexagons: `5x5` for a diamond, or `3` for a hexagon with sides of 3.")
    track: Annotated[int, Whole(0, 400)] = Field(0, description="So many spaces in a line.")
    drawn: Raw | None = Field(None, description="A grid as rows of letters from the top, or one by number of players.")
    legend: Id = Field("", description="The board whose spaces have the `letter`s that it is drawn in.")
    wraps: YesNo = Field(False, description="Whether its far edges meet.")
    diagonals: YesNo = Field(False, description="Whether squares that touch at a corner are adjacent.")
    without: Raw | None = Field(None, description="Spaces to leave out.")
    spaces: dict[Id, SpaceModel] = Field(
        {}, description="A map's spaces, or those of a grid or track that are special."
    )


class PieceModel(Described):
    count: Annotated[int, ByPlayers(0, MOST_PIECES)] = Field(1, description="How many copies there are.")
    per: Annotated[str, OneOf("game", "player")] = Field("game", description="`player` gives each player their own.")
    starts_in: Raw | None = Field(None, description="A zone or space, a list, or some for each seat: `{1: [a1]}`.")
    works_in: Raw | None = Field(None, description="The zones in which its text is at work, if not those `in_play`.")
    one_for_each: Raw | None = Field(None, description="Attributes and their values: a piece for each combination.")


class DieModel(PieceModel):
    faces: Raw | None = Field(None, description="Its numbers or names: `1..6` unless you say.")


class RoleModel(Described):
    pass


class WordModel(Model):
    takes: Raw | None = Field(None, description="Its options: a list of names, or names with their defaults.")
    text: Text = Field("", description="How it reads in English, with `{option}` for each option.")
    do: Raw | None = Field(None, description="What it does, if it is an action.")
    means: Raw | None = Field(None, description="What it stands for, if it is a number, a condition or things.")
    note: Text = Field("", description="An explanation for those who use it.")
    example: Text = Field("", description="A line that uses it.")
    options: Raw | None = Field(None, description="In place of `takes`: each option with what it `is`.")
    called: Text = Field("", description="How it is written, if not as its id. A step and a value can share a name.")
    gives: Raw | None = Field(None, description="The noun for what it `means`.")
    first: Raw | None = Field(None, description="Steps that are done before it is worked out.")
    set: Raw | None = Field(None, description="How a modifier gives it a new `value`.")
    only_under: Raw | None = Field(None, description="The `moments` under which it can be written.")


class OptionModel(Model):
    type: Raw | None = None
    default: Raw | None = None
    needs: Raw | None = None


class SortModel(Model):
    one: Text = Field("piece", description="The noun for one of them.")
    makes: Raw | None = Field(
        None,
        description="What each entry makes: `role`, `card`, `token`, `die`, `space`, or a list. By default a card.",
    )
    board: Id = Field("", description="The board that its spaces belong to.")
    needs: Raw | None = Field(None, description="Keys that every entry must have.")
    each: Raw | None = Field(None, description="Keys that every entry has unless it says otherwise.")


class NounModel(Model):
    a: Annotated[str, OneOf("piece", "space", "name")] = Field(description="What sort of thing it is.")
    plural: Text = Field("", description="If it is not the noun and an `s`.")
    among: Raw | None = Field(None, description="Where selectors look if they are not told, or the names.")
    within: Raw | None = Field(
        None, description="Another noun, if `among` is about one of those and `in` can name some."
    )


class MomentModel(Model):
    text: Text = Field("", description="When it is, to open a sentence.")
    of: Raw | None = Field(None, description="What can have it: `card`, `token`, `die`, `space`, `role`, `rule`.")
    knows: dict[Id, Raw] = Field({}, description="The names that its texts can use, each with what it is.")


class TriggerModel(Model):
    text: Text = Field("", description="What has happened, to follow `when`: `{player} attacks {piece}`.")
    about: Annotated[str, OneOf("player", "piece", "card", "token", "die", "space")] = "player"


class OpenRuleModel(Model):
    question: Text = Field("", description="What the rules leave open.")
    answers: dict[Id, Text] = Field({}, description="Each answer with its meaning. The first is the default.")


class GameModel(Model):
    players: Raw = Field(description="How many can play: `2`, or `2-4`.")
    summary: Text = Field("", description="The game in a sentence or two.")
    numbers: dict[Id, Raw] = Field({}, description="Named numbers, which are easy to vary and can be modified.")
    counters: dict[Id, CounterModel] = Field({}, description="Numbers that change in play.")
    bookkeeping: dict[Id, BookkeepingModel] = Field({}, description="Counters that players are never told of.")
    zones: dict[Id, ZoneModel] = Field({}, description="Decks, hands, rows and other places for pieces.")
    boards: dict[Id, BoardModel] = Field({}, description="Grids, tracks and maps.")
    attributes: dict[Id, Raw] = Field({}, description="The value of an attribute for pieces that do not give one.")
    cards: dict[Id, PieceModel] = Field({}, description="The cards, by id.")
    tokens: dict[Id, PieceModel] = Field({}, description="Pawns, workers, tiles and the like, by id.")
    dice: dict[Id, DieModel] = Field({}, description="Dice that lie on the table, by id.")
    backs: dict[Id, Drawn] = Field({}, description="How the backs look: of `cards`, of `tokens`, or by tag or id.")
    roles: dict[Id, RoleModel] = Field({}, description="Characters or factions. Each player is dealt a different one.")
    teams: Annotated[int, Whole(0, SEATS - 1)] = Field(0, description="So many teams, seated alternately.")
    actions: dict[Id, Raw] = Field({}, description="What a player can do, each a list of steps.")
    flow: Raw = Field(description="The steps of the whole game, or named phases that each have some.")
    rules: dict[Id, RoleModel] = Field({}, description="Triggers and modifiers that belong to no piece.")
    scoring: dict[Id, Raw] = Field({}, description="The parts of a player's score, each a number.")
    winner: Annotated[str, OneOf("highest", "lowest")] = Field("highest", description="Which score wins.")
    tie_breaks: tuple[Raw, ...] = Field((), description="Each is `{most: NUMBER}` or `{least: NUMBER}`.")
    aim: Annotated[str, OneOf("win", "points")] = Field("win", description="What bots play for.")
    cooperative: YesNo = Field(False, description="Whether all win or lose together.")
    won_if: Raw | None = Field(None, description="What a solo player or a team of all needs when the flow ends.")
    difficulties: tuple[Id, ...] = Field((), description="Names of levels, easiest first.")
    difficulty: Text = Field("any", description="One of them, or `any` for a level by chance in each game.")
    turn_limit: Annotated[int, Whole(1, 100_000)] = Field(1_000, description="A game is cut off after so many turns.")
    words: dict[Id, WordModel] = Field({}, description="The game's own words.")
    triggers: dict[Id, TriggerModel] = Field({}, description="The game's own events.")
    sorts: dict[Id, SortModel] = Field({}, description="The game's own sections of components.")
    settings: Raw | None = Field(None, description="The game's own sections of plain values.")
    nouns: dict[Id, NounModel] = Field({}, description="The game's own nouns, for selectors and options.")
    moments: dict[Id, MomentModel] = Field({}, description="Keys for texts that the game carries out itself.")
    estimate: Raw | None = Field(None, description="For bots: the points that `you` can expect, in hundredths.")
    open_rules: dict[Id, OpenRuleModel] = Field({}, description="Questions that have more than one answer.")
    rulings: dict[Id, Raw] = Field({}, description="The answer to each of the `open_rules`.")
    invariants: dict[Id, Raw] = Field({}, description="What must always hold, for `workbench verify`.")


M = TypeVar("M", bound=Model)


def as_far_as_sound(model: type[M], node: Node | None) -> M:
    """Faulty keys keep their defaults, so that checking can go on. Validating the whole pack reports them."""
    values: dict[str, Any] = {}
    for key, entry in node.entries.items() if isinstance(node, Mapping) else ():
        if key in model.model_fields:
            with suppress(InputError):
                values[key] = read_field(model, key, entry.value)
    return model.model_construct(**values)
