"""What `verify` found, in words and as JSON."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import groupby

from workbench.engine.examples import write_seats
from workbench.stats.wording import games, listed
from workbench.tools.json_output import JSON_FORMAT
from workbench.tools.verify.verdicts import verdict_as_json, verdicts_in_words
from workbench.tools.verify.verification import Failure, Verification

MOST_TURNS_SHOWN = 120
LONG_GAME, FEW_TURNS = 300, 18  # of a game that nobody could follow, only the ends are shown
MOST_EVENTS_SHOWN = 30
FEW_TIMES = 60  # beyond this a loop is running, and the journal may have lost count


def in_words(result: Verification) -> Iterator[str]:
    if result.examples:
        yield from verdicts_in_words(result.examples)
    else:
        yield "The pack has no worked examples."
    yield ""
    yield from _failure(result, result.failure) if result.failure else _pass(result)


def _pass(result: Verification) -> Iterator[str]:
    effort, counts = result.effort, listed(map(str, result.counts))
    played = games(effort.machines + effort.swept_games)
    yield f"Nothing broke in {played} with {counts} players (seed {result.request.seed})."
    yield f"  Hypothesis steered {effort.machines:,} of them, and a sweep played {effort.swept_games:,} at random."
    yield f"  {effort.decisions:,} decisions were checked, and {effort.moves_tried:,} moves were tried on copies."
    yield f"  What is hidden was dealt afresh in {effort.resampled:,} positions."
    yield from _section("These held:", [check.title for check in result.checks if check.id not in result.untested])
    untested = [check.title for check in result.checks if check.id in result.untested]
    yield from _section("These were never tested, since their `when`, `each` or `if` never applied:", untested)
    yield from _section("This game gives no way to check these:", [check.title for check in result.unchecked])
    whole = [f"{each.component}, `{each.trigger}` ({each.place})" for each in result.idle if each.is_whole]
    yield from _section("These effects never fired:", whole)
    parts = [
        f"{each.component}, `{each.trigger}` ({each.place}): {'; '.join(each.actions)}"
        for each in result.idle
        if not each.is_whole
    ]
    yield from _section("These parts of effects never fired:", parts)
    if result.has_effects and not result.idle:
        yield from ("", "Every effect fired.")
    yield ""
    if result.passed:
        yield f"{result.request.pack.name} passes. A failure that needs rarer luck, or careful play, may remain."
    else:
        yield f"{result.request.pack.name} does not pass, because of the worked examples above."


def _section(heading: str, lines: list[str]) -> Iterator[str]:
    if lines:
        yield from ("", heading, *(f"  {line}" for line in lines))


def _failure(result: Verification, failure: Failure) -> Iterator[str]:
    check, game = failure.breach.check, failure.breach.game
    yield f"This does not hold: {check.title}"
    if failure.why:
        yield f"  {failure.why}"
    if check.is_about_rules:
        yield "  The fault is in the game's code, not in your pack. Please send this game to whoever maintains it."
    seats = write_seats(result.request.pack.design, game.roles)
    who = f"{seats} players" if isinstance(seats, int) else listed(seats)
    yield ""
    if not game.moves:
        yield f"It happens as the game is set up for {who}, with seed {game.seed}."
    else:
        length = "1 decision" if len(game.moves) == 1 else f"{len(game.moves):,} decisions"
        cut = f", cut from {failure.first_length:,}" if failure.first_length > len(game.moves) else ""
        yield f"The shortest game found has {length}{cut}. It is for {who}, with seed {game.seed}:"
        yield from _numbered(failure.turns)
        yield from _section("What happened last:", _last_events(failure))
    yield ""
    if not failure.example:
        yield "Played again from its notation, this game breaks nothing, so no example is saved. Either two moves"
        yield "share a name, or the game's code keeps something from an earlier game."
    elif failure.file is None:
        yield from ("As a worked example:", *failure.example.splitlines())
    else:
        yield f"It is saved as a worked example, which fails until this is put right: {failure.file}"


def _numbered(turns: tuple[str, ...]) -> list[str]:
    lines = [f"  {number:>{len(str(len(turns)))}}. {turn}" for number, turn in enumerate(turns, start=1)]
    return _abridged(
        lines, MOST_TURNS_SHOWN if len(lines) <= LONG_GAME else FEW_TURNS, "  ... the rest are in the example ..."
    )


def _abridged(lines: list[str], most: int, gap: str) -> list[str]:
    return lines if len(lines) <= most else [*lines[: most // 3], gap, *lines[-(most // 3) :]]


def _last_events(failure: Failure) -> list[str]:
    """What came of the last turn, under which the story indents it."""
    turns = [index for index, line in enumerate(failure.story) if not line.startswith(" ")]
    runs = [(line.strip(), len(list(run))) for line, run in groupby(failure.story[turns[-1] + 1 :] if turns else ())]
    lines = [
        line if times == 1 else f"{line} ({times if times <= FEW_TIMES else 'many'} times)" for line, times in runs
    ]
    return _abridged(lines, MOST_EVENTS_SHOWN, "...")


def as_json(result: Verification) -> dict[str, object]:
    idle = [
        {"component": each.component, "trigger": each.trigger, "whole": each.is_whole, "actions": each.actions}
        for each in result.idle
    ]
    return {
        "format": JSON_FORMAT,
        "passed": result.passed,
        "seed": result.request.seed,
        "players": result.counts,
        "examples": list(map(verdict_as_json, result.examples)),
        "invariants": [check.id for check in result.checks],
        "untested": [*result.untested, *(check.id for check in result.unchecked)],
        "tried": asdict(result.effort),
        "never_fired": None if result.failure else idle,
        "failure": _failure_as_json(result, result.failure) if result.failure else None,
    }


def _failure_as_json(result: Verification, failure: Failure) -> dict[str, object]:
    check, game = failure.breach.check, failure.breach.game
    return {
        "invariant": check.id,
        "message": f"{check.title} {failure.why}".strip(),
        "seats": write_seats(result.request.pack.design, game.roles),
        "seed": game.seed,
        "moves": failure.turns,
        "decisions": len(game.moves),
        "shortened_from": failure.first_length,
        "example": str(failure.file) if failure.file else None,
    }
