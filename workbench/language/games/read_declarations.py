"""Reads what a game declares, gathering every mistake."""

from collections.abc import Iterator

from workbench.inputs import scalars
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, Sequence, as_id, as_key
from workbench.inputs.problems import Problems, quoted, refusal
from workbench.language.games import limits
from workbench.language.games.boards import DIRECTIONS, entries_of, listed_in, read_areas
from workbench.language.games.declarations import Counter, Declarations, OpenRule, mappings_in
from workbench.language.games.forms import LABEL, PIECE, SPACE, ZONE, Moment, Sort
from workbench.language.games.layout import SEATS, Cell
from workbench.language.games.models import (
    BookkeepingModel,
    ByPlayers,
    CounterModel,
    GameModel,
    MomentModel,
    NounModel,
    OpenRuleModel,
    RoleModel,
    SpaceModel,
    as_far_as_sound,
    read_span,
)
from workbench.language.games.pieces import (
    component,
    is_trigger,
    read_attributes,
    read_kinds,
    type_of,
    value_of,
    values_in,
)
from workbench.language.games.sorts import HOMES, sorted_out
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.words import CONDITION, NUMBER, PLAYER, Type

_OWNERS = {"game": None, "player": PLAYER, "zone": ZONE, "space": ZONE}
_HELD = {"number": NUMBER, "player": PLAYER, "piece": PIECE, "card": PIECE, "token": PIECE, "space": SPACE}
_HELD |= {"zone": ZONE, "name": LABEL}
_ANY_NUMBER = ByPlayers(-LARGEST_NUMBER, LARGEST_NUMBER)


def read_declarations(written: Mapping, problems: Problems, decoration: tuple[Entry, ...] = ()) -> Declarations:
    own = sorted_out(written, problems)
    tree = own.tree
    spec, players = as_far_as_sound(GameModel, tree), range(2, 3)
    if (span := tree.get("players")) is not None:
        with problems.gathering():
            players = read_span(span, 1, SEATS - 1, "`players`")
    if players[0] <= (role_count := sum(home == "roles" for home, _ in own.sources)):
        players = players[: role_count - players[0] + 1]
    roles, rules = (
        [component(section, entry, RoleModel) for entry in entries_of(tree, section).values()]
        for section in ("roles", "rules")
    )
    areas, kinds = read_areas(tree, problems), read_kinds(tree, problems)
    game = Declarations(tree, written, spec, players, areas, kinds, roles, rules, decoration)
    _name_things(game, problems)
    for each in (*kinds, *roles, *game.spaces.values()):
        each.source = own.sources.get((each.section, each.id))
    _read_nouns(game, problems)
    _read_moments(game, problems)
    for id_, entry in entries_of(tree, "numbers").items():
        with problems.gathering():
            type_ = CONDITION if type_of([entry.value]) == CONDITION else NUMBER
            game.numbers[id_] = type_, 0
            game.numbers[id_] = type_, _start(game, entry.value, type_, quoted(entry.key.text))
    _read_open_rules(game, problems)
    _read_counters(game, problems)
    _place_zones_and_counters(game)
    return game


def _name_things(game: Declarations, problems: Problems) -> None:
    for area in game.areas.values():
        for space in area.spaces if area.shape else ():
            entry = space.entry or Entry(Scalar(area.place, space.id), Mapping(area.place, {}))
            game.spaces[space] = made = component("boards", entry, SpaceModel)
            made.id, made.name = space.id, made.spec.name or (made.name if area.shape == "map" else space.id)
    for family in (PIECE, ZONE, PLAYER):
        defaults = entries_of(game.tree, "attributes") if family == PIECE else {}
        game.attributes[family] = read_attributes(game.components(family), defaults, game.decoration)
    for die in (kind for kind in game.kinds if kind.section == "dice"):
        with problems.gathering():
            faces = values_in(getattr(die.spec, "faces", None) or Scalar(die.place, "1..6"))
            game.faces[die] = [value_of(face, type_of(faces), f"A face of {quoted(die.name)}") for face in faces]
    attributes = [each for family in game.attributes.values() for each in family.values()]
    values = [value for each in attributes for value in (each.default, *each.values.values())]
    tags = [tag for each in (*game.kinds, *game.roles, *game.spaces.values()) for tag in each.tags]
    faces_ = [face for each in game.faces.values() for face in each]
    for name in (*DIRECTIONS, *game.spec.difficulties, *tags, *values, *faces_, *_options_in(game.tree)):
        game.number(name)


def _options_in(tree: Mapping) -> Iterator[str]:
    """`choose: option` brings in the names that it lists."""
    for mapping in mappings_in(tree):
        what, among = mapping.get("choose"), mapping.get("among") or mapping.get("in")
        if isinstance(what, Scalar) and as_key(what.text) in ("option", "options") and isinstance(among, Sequence):
            yield from (as_id(item.text) for item in among.items if isinstance(item, Scalar))


def _read_nouns(game: Declarations, problems: Problems) -> None:
    for id_, entry in entries_of(game.tree, "nouns").items():
        spec, noun = as_far_as_sound(NounModel, entry.value), id_.replace("-", " ")
        family = _HELD[getattr(spec, "a", "name")]
        with problems.gathering():
            named = listed_in(spec.among) if family == LABEL else ()
            names = tuple(scalars.identifier(each, subject="Each name") for each in named)
            sort = Sort(noun, spec.plural or f"{noun}s", family.lister, names=names)
            game.nouns |= {as_key(sort.noun): sort, as_key(sort.plural): sort}
            game.haunts |= {sort: spec.among} if spec.among else {}
            game.holders |= {sort: game.type_named(spec.within)[0]} if spec.within else {}
            for name in names:
                game.label(name)


def _read_moments(game: Declarations, problems: Problems) -> None:
    for id_, entry in entries_of(game.tree, "moments").items():
        spec, key = as_far_as_sound(MomentModel, entry.value), as_key(id_)
        with problems.gathering():
            if not is_trigger(key):
                raise refusal(entry.key.place, "A moment is `always`, or begins with `on_`, `before_` or `after_`.")
            homes = tuple(HOMES[scalars.one_of(each, HOMES, "thing with text")] for each in listed_in(spec.of))
            knows = {as_key(name): game.type_named(each)[0] for name, each in spec.knows.items()}
            game.moments[key] = Moment(key, spec.text, homes or tuple(HOMES.values()), knows)


def _read_open_rules(game: Declarations, problems: Problems) -> None:
    for id_, entry in entries_of(game.tree, "open_rules").items():
        spec = as_far_as_sound(OpenRuleModel, entry.value)
        if len(spec.answers) < 2:
            problems.add(entry.key.place, f"Give {quoted(id_)} two or more `answers`, each as `id: what it means`.")
        for answer in spec.answers:
            game.label(answer)
        game.open_rules[id_] = OpenRule(spec, next(iter(spec.answers), "north"))
    for entry in entries_of(game.tree, "rulings").values():
        with problems.gathering():
            id_ = scalars.one_of(entry.key, game.open_rules, "ruling")
            spec = game.open_rules[id_].spec
            game.open_rules[id_] = OpenRule(
                spec, scalars.one_of(entry.value, spec.answers, "answer", subject=quoted(id_))
            )


def _start(game: Declarations, node: Node, type_: Type, subject: str) -> int:
    if type_ == NUMBER:
        return _ANY_NUMBER.read(node, subject)
    if type_ == CONDITION:
        return int(scalars.yes_or_no(node, subject=subject))
    if LABEL.accepts(type_):
        return game.label(scalars.one_of(node, getattr(type_, "names", game.labels), "name", subject=subject))
    raise refusal(node.place, f"A counter that holds a {type_.noun} starts with none. Use `set` in the flow.")


def _read_counters(game: Declarations, problems: Problems) -> None:
    game.counters = {
        "points": Counter("points", "points", PLAYER),
        "first-player": Counter("first-player", "first player", None, PLAYER, Cell.FIRST_PLAYER),
        "team": Counter("team", "team", PLAYER, NUMBER, Cell.TEAM),
    }
    for number, (id_, entry) in enumerate(entries_of(game.tree, "counters").items()):
        spec = as_far_as_sound(CounterModel, entry.value)
        counter = Counter(id_, spec.name or id_.replace("-", " "), _OWNERS.get(spec.per, PIECE), place=entry.key.place)
        game.counters[id_] = counter
        with problems.gathering():
            _read_counter(game, counter, spec)
        if number == limits.MOST_COUNTERS:
            problems.add(counter.place, f"A game can have {limits.MOST_COUNTERS} counters. Take some out.")
    for id_, entry in entries_of(game.tree, "bookkeeping").items():
        with problems.gathering():
            _read_bookkeeping(game, id_, entry)
    for owner in (PIECE, ZONE):
        own = [each for each in game.counters.values() if each.owner == owner and not each.board]
        if extra := own[limits.MOST_OWN_COUNTERS :]:
            problems.add(extra[0].place, f"A {owner.noun} can have {limits.MOST_OWN_COUNTERS} counters. Take some out.")


def _read_bookkeeping(game: Declarations, id_: str, entry: Entry) -> None:
    spec = as_far_as_sound(BookkeepingModel, entry.value)
    boards = {key: area for key, area in game.areas.items() if area.shape and not area.is_each_players}
    known = (*_OWNERS, "piece", "card", "token", "die", *boards)
    per, *more = [scalars.one_of(each, known, "thing to have one") for each in listed_in(spec.per)] or ["game"]
    if more and (per not in boards or more != ["player"]):
        raise refusal(entry.key.place, "Only a board goes with a second thing, as in `per: [town, player]`.")
    owner = ZONE if per in boards else _OWNERS.get(per, PIECE)
    game.counters[id_] = counter = Counter(id_, spec.name or id_.replace("-", " "), owner, place=entry.key.place)
    counter.is_quiet, counter.bots_see, counter.board = True, spec.bots_see and per not in boards, boards.get(per)
    counter.per_space = SEATS if more else 1
    _read_counter(game, counter, spec)


def _read_counter(game: Declarations, counter: Counter, spec: CounterModel) -> None:
    if isinstance(spec.holds, Sequence):
        counter.type = LABEL
        for name in listed_in(spec.holds):
            game.label(scalars.identifier(name, subject="Each name"))
    elif spec.holds is not None:
        named = {key: LABEL for key, each in game.attributes[PIECE].items() if each.type == LABEL}
        known = _HELD | named | game.nouns
        counter.type = known[scalars.one_of(spec.holds, known, "thing to hold")]
    elif spec.start is not None and type_of([spec.start]) != NUMBER:
        counter.type = type_of([spec.start])
        if counter.type == LABEL and as_id(scalars.text(spec.start)) not in game.labels:
            counter.type = NUMBER
    if spec.start is not None:
        counter.start = _start(game, spec.start, counter.type, f"`start` of {quoted(counter.id)}")
    if counter.type == NUMBER and not (isinstance(spec.min, Scalar) and as_key(spec.min.text) == "none"):
        counter.least = _ANY_NUMBER.read(spec.min, "`min`") if spec.min else None if counter.id == "points" else 0
    counter.most, counter.seen_by = spec.max, spec.seen_by
    is_low = counter.least is not None and counter.start < counter.least
    if spec.start and (is_low or (counter.most is not None and counter.start > counter.most)):
        raise refusal(spec.start.place, f"{quoted(counter.id)} starts outside its `min` and `max`. Change one of them.")
    if counter.least is not None and counter.most is not None and counter.least > counter.most:
        raise refusal(counter.place, f"The `min` of {quoted(counter.id)} is above its `max`. Change one of them.")
    counter.start = counter.least if is_low and counter.least is not None else counter.start
    if counter.seen_by != "everyone" and (counter.owner not in (None, PLAYER) or None in (counter.least, counter.most)):
        counter.seen_by = "everyone"
        message = "A hidden counter must be the game's or a player's, and have a `max`, so that bots can guess at it."
        raise refusal(counter.place, message)


def _place_zones_and_counters(game: Declarations) -> None:
    for counter in game.counters.values():
        if counter.owner == PIECE:
            counter.address, game.piece_size = game.piece_size, game.piece_size + 1
        elif counter.owner == ZONE and not counter.board:
            counter.address, game.zone_size = game.zone_size, game.zone_size + 1
    game.end = Cell.GONE + game.zone_size
    for area in game.areas.values():
        owners = range(1, game.players[-1] + 1) if area.is_each_players else range(1)
        if len(game.zones) + len(owners) * len(area.spaces) > limits.MOST_SPACES:
            raise refusal(
                area.place, f"A game can have {limits.MOST_SPACES:,} zones and spaces, counting each player's."
            )
        for space in area.spaces:
            addresses = {owner: game.end + number * game.zone_size for number, owner in enumerate(owners)}
            space.addresses = tuple(addresses.get(player if area.is_each_players else 0, 0) for player in range(SEATS))
            game.zones += [(area, space, owner) for owner in owners]
            game.end += len(owners) * game.zone_size
    for counter in game.counters.values():
        if not counter.address:
            size = len(counter.board.spaces) * counter.per_space if counter.board else SEATS if counter.owner else 1
            counter.address, game.end = game.end, game.end + size
