"""The page that lists every word, event and limit of a game in YAML."""

from collections.abc import Iterable, Iterator

from workbench.inputs.nodes import Scalar
from workbench.language.games import limits
from workbench.language.games.english import event_in_english
from workbench.language.games.forms import ANY, Noun
from workbench.language.games.layout import SEATS
from workbench.language.games.nouns import BUILT_IN_EVENTS, Definition, library
from workbench.language.games.words import GROUPS, OPTION_NAMES, SELECTING
from workbench.language.limits import LARGEST_NUMBER
from workbench.language.words import ACTION, NAME, Default, Parameter, Word

_INTRODUCTION = """\
# Game words

<!-- Generated from the word definitions by `make docs`. -->

Every word that a game can use. [Writing a game](games.md) explains how they fit together.

A word's first option is what you write straight after it. Options in brackets can be left out, and show their default:
"nearest" is [the closest thing of that sort](games.md#what-a-name-means). "Selector options" are
{selecting}: see [Selectors](games.md#selectors). Any step but `let` and `choose` also takes `if` and `for`.

Each example is a step within a turn. They suppose the zones `deck`, `hand`, `market`, `stall` and `discard`, the
counter `coins`, cards with `cost`, `vp` and `goods`, a grid `town`, and the actions `work` and `buy`.
"""
_HEADINGS = "| Word | Options | Meaning | Example |\n|---|---|---|---|"
_DECLARED = """\
## Words that a game declares

| Declared under | Is | Example |
|---|---|---|
| `numbers` | Its value, with any modifiers | `gain: wage` |
| `counters` | Its value, for the nearest owner or the one named | `{coins: next_player}` |
| `zones` | The zone, or the pieces in it | `{hand: next_player}` |
| `boards` | All its spaces. Each space's id is a word too. | `{choose: space, in: town}` |
| An attribute | Its value, as modified for the nearest player or the one under `for` | `{cost: that_card, for: you}` |
| An id, tag or value | A test of the nearest thing, or those that answer to it | `{count: spice, in: stall}` |
| `actions` | A step: the nearest player takes it | `work` |
| `open_rules` | The answer in force | `{wages: high}` |
| `words` | What it `means`, or its `do` | `{tax: 4}` |

The counters `points`, `team` and `first_player` are always there.
"""
_DECLARED_EVENTS = """\
| `ACTION` | A player takes that action | The first piece or space chosen | Yes |
| `enter_ZONE`, `leave_ZONE` | A piece arrives in, or leaves, that zone or board | The piece | |
| `gain_COUNTER`, `lose_COUNTER` | `gain` or `lose` changes that counter | The piece or space that has it | Yes |
| `PHASE_start`, `PHASE_end` | That phase starts or ends | | |
| `TRIGGER` | A step `trigger`s one of the game's own | What it is `about` | Yes |
"""
_LIMITS = {
    "Players": SEATS - 1,
    "Any number, either side of 0": LARGEST_NUMBER,
    "Different cards, tokens and dice": limits.MOST_KINDS,
    "Pieces at one time": limits.MOST_PIECES,
    "Zones and spaces, counting each player's": limits.MOST_SPACES,
    "Counters": limits.MOST_COUNTERS,
    "Counters on each piece, and on each zone": limits.MOST_OWN_COUNTERS,
    "Actions": limits.MOST_ACTIONS,
    "Parts of the score": limits.MOST_SCORING_PARTS,
    "Invariants": limits.MOST_INVARIANTS,
    "Things in one secret pick": limits.MOST_SEALED,
    "`lasting` steps in force at one time": limits.MOST_LASTING,
    "Uses of `once_a_turn` in one turn": limits.MOST_ONCE,
    "Names that one `lasting` uses": limits.MOST_REMEMBERED,
    "Things whose combinations are tried against a `require` or `pay`": limits.MOST_TO_COMBINE,
    "Places in the rules where a player is asked": limits.MOST_QUESTIONS,
    "Decisions in one turn, or `turn_limit` if that is more": limits.MOST_DECISIONS_IN_A_TURN,
    "Times round one loop with nobody asked": limits.MOST_SILENT_ROUNDS,
    "Instructions that the rules compile to": limits.MOST_INSTRUCTIONS,
    "Steps between two decisions, as estimated for each round of a loop": limits.STEP_BUDGET,
}


def game_words_page() -> Iterator[str]:
    yield _INTRODUCTION.format(selecting=_in_code(each.name for each in SELECTING))
    for heading, words in GROUPS.items():
        yield f"## {heading}\n\n{_HEADINGS}"
        yield from (_row(word, _options(word)) for word in words)
        yield ""
    yield "## The library\n\nThese are written in the language itself, in `workbench/language/games/library.yaml`."
    yield f"To change one, copy it under your game's `words`.\n\n{_HEADINGS}"
    yield from (_row(word, _library_options(word)) for word in library())
    yield f"\n{_DECLARED}"
    yield "## Events\n\nWrite `on_`, `on_your_` or `on_any_` before one: see [Triggers](games.md#triggers).\n"
    yield "| Event | When | `it` is | Has `before_` |\n|---|---|---|---|"
    for event in BUILT_IN_EVENTS:
        when, it = event_in_english(event, "a player").capitalize(), "The piece" if event.about else ""
        yield f"| `{event.name}` | {when} | {it} | {'Yes' if event.can_be_cancelled else ''} |"
    yield _DECLARED_EVENTS
    yield f"## Reserved names\n\nNo number, counter, zone, board or word can be called {_in_code(OPTION_NAMES)}.\n"
    yield "## Limits\n\n| What | At most |\n|---|---|"
    yield from (f"| {what} | {most:,} |" for what, most in _LIMITS.items())
    yield ""


def _in_code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _row(word: Word, options: list[str]) -> str:
    return f"| `{word.name}` | {'<br>'.join(options)} | {word.doc} | `{word.example}` |"


def _options(word: Word) -> list[str]:
    if word.pair:
        return ["a list of two"]
    is_selector = set(SELECTING) <= set(word.parameters)
    own = [_option(each) for each in word.parameters if not (is_selector and each in SELECTING)]
    return [*own, "(selector options)"] if is_selector else own


def _option(parameter: Parameter) -> str:
    type_, default = parameter.type, parameter.default
    what = " or ".join(f"`{option}`" for option, _ in type_.options) or (type_.plural if parameter.many else type_.noun)
    said = f"`{parameter.name}`" + ("" if type_ in (ANY, NAME) else ": steps" if type_ == ACTION else f": {what}")
    if default is Default.REQUIRED:
        return said
    if default is Default.OPTIONAL:
        return f"({said})"
    return f"({said}; nearest)" if default in (Default.SUBJECT, "nearest, if any") else f"({said}; `{default}`)"


def _library_options(word: Noun) -> list[str]:
    definition: Definition = word.meaning
    return [
        f"(`{name}`; `{default.text}`)" if isinstance(default, Scalar) else f"`{name}`"
        for name, default in definition.defaults.items()
    ]
