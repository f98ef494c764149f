"""What people's games show, in words: for the report, the terminal and the studio alike."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from workbench.engine.story import counted, listed
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.tools.tables.comparison import Compared, Verdict
from workbench.tools.tables.evidence import Aside, Evidence, Length
from workbench.tools.tables.games import Player
from workbench.tools.tables.values import name_key
from workbench.tools.tables.versions import compared_version, versions_of

MOST_NAMED = 3
MANY_GAMES = 100
KINDS = ("points", "wins", "rate")
ASIDES = {
    Aside.VERSION: "of another version",
    Aside.MISFIT: "not possible with this pack",
    Aside.BOTS: "with bots in some seats",
    Aside.UNPLAYED: "with a player count or set-up that the bots did not play",
    Aside.DIFFICULTY: "with no difficulty noted",
}


def table_findings(evidence: Evidence) -> list[Finding]:
    """Never `SOUND`: a few games can show that something is off, but not that all is well.

    The designer's own tries in the studio make none, until they show something.
    """
    shows = evidence.figures or evidence.problems or any(each.lead for each in evidence.matches)
    if not shows and all(game.in_studio for game in evidence.results.games):
        return []
    is_alarm = any(each.verdict is Verdict.UNLIKE for each in evidence.figures)
    whose = list(on_sample(evidence))[: int(is_alarm)]
    said = (*on_figures(evidence), *whose, *on_level(evidence), *on_minutes(evidence)[:1], *on_gaps(evidence))
    return [Finding(Topic.TABLES, Weight.WARNING if is_alarm else Weight.OPEN, headline(evidence), said)]


def headline(evidence: Evidence) -> str:
    games, is_one = counted(len(evidence.table.games), "real game"), len(evidence.table.games) == 1
    if evidence.matches and not evidence.figures:
        return "So far there are only games against bots to go on."
    if not evidence.figures:
        return "No real game can be set beside the bots' yet."
    if standing_out := _standing_out(evidence):
        first = standing_out[0]
        is_higher = first.people > first.luck.expected
        claim = f"the {first.figure.name} was {'higher' if is_higher else 'lower'}"
        if first.figure.is_share:
            claim = f"{first.figure.deed} {'more' if is_higher else 'less'} often"
        opening = f"In {counted(first.luck.games, 'real game')}{_of_count(first, evidence)}"
        doubt = ", but that may be down to who played" * (first.verdict is Verdict.PLAYERS)
        return f"{opening}, {claim} than in the bots' games{doubt}."
    if all(each.verdict is Verdict.TOO_FEW for each in evidence.figures):
        return f"{games} {'is' if is_one else 'are'} too few to show any difference from the bots'."
    size = "large" if len(evidence.table.games) < MANY_GAMES else "small"
    return f"{games} show{'s' * is_one} no clear difference from the bots', but could miss a {size} one."


def on_figures(evidence: Evidence) -> Iterator[str]:
    standing_out = _standing_out(evidence)
    for each in standing_out[:MOST_NAMED]:
        people, bots = figure_text(each, each.people), figure_text(each, each.luck.expected)
        said = f"the {each.figure.name} was {people}" + (f" in games{of}" if (of := _of_count(each, evidence)) else "")
        if each.figure.is_share:
            count = f"{round(each.people * each.luck.games, 1):g} of {wording.games(each.luck.games)}"
            said = f"{each.figure.deed} {count}{_of_count(each, evidence)} ({people})"
        yield wording.sentence(f"{said}, against {bots} with {bots_named(evidence)}")
    if rest := [f"the {each.figure.name}" for each in standing_out[MOST_NAMED:]]:
        yield wording.sentence(f"{listed(rest)} stood out too")
    doubted = {each.figure.kind for each in standing_out if each.verdict is Verdict.PLAYERS}
    if doubted - {"wins"}:
        name = next(each.name for each in _people(evidence) if name_key(each.name) == evidence.table.standing_out)
        yield f"Games between unequal players are less close, and {name}'s results stand apart from the rest."
    if "wins" in doubted and all(each.name for each in _people(evidence)):
        yield "The same people often had the same seat or role, so their skill could explain its wins. Swap them round."
    elif "wins" in doubted:
        yield "One strong player who kept a seat or role could explain its wins. Note people's names."
    yield from _on_power(evidence)


def _on_power(evidence: Evidence) -> Iterator[str]:
    """For the first figure of each kind, unless it has stood out."""
    firsts = (next((each for each in evidence.figures if each.figure.kind == kind), None) for kind in KINDS)
    found = {each.figure.key for each in _standing_out(evidence)}
    quiet = [each for each in firsts if each and each.figure.key not in found]
    if needed := [_needed(each) for each in quiet if each.verdict is Verdict.LUCK]:
        yield f"To show up reliably in these games, {', and '.join(needed)}."
    if hopeless := [f"the {each.figure.name}" for each in quiet if each.verdict is Verdict.TOO_FEW]:
        yield f"No difference in {_either(hopeless)} could have shown, however large."


def _needed(compared: Compared) -> str:
    figure, expected = compared.figure, compared.luck.expected
    ends = [each for each in compared.luck.would_show if each is not None]
    if not figure.is_share:
        return f"the {figure.name} would have to differ by {wording.points(max(abs(end - expected) for end in ends))}"
    return (
        f"the {figure.name} would have to go from the bots' {_percent(expected)} to {_either([*map(_percent, ends)])}"
    )


def on_level(evidence: Evidence) -> list[str]:
    return [*(_on_resemblance(evidence) if evidence.figures else ()), *_on_matches(evidence)]


def _on_resemblance(evidence: Evidence) -> Iterator[str]:
    untold = "Which level of bot these people resemble cannot be told"
    if evidence.resembles is None:
        has_skill = any(each.figure.kind != "wins" for each in evidence.figures)
        why = "a fuller playtest, with two or more levels of bot" if has_skill else "scores, or games against bots"
        yield f"{untold}: that takes {why}."
        return
    fitting = [wording.bot_name(bot) for bot in evidence.resembles]
    others = [wording.bot_name(each.bot) for each in evidence.tested_levels if not each.fits]
    if not fitting:
        yield f"These people's results are like no level of bot's{_between_levels(evidence)}."
    elif not others:
        yield f"{untold}: their results fit every level."
    else:
        verb = "could be those of" if fitting[1:] else "resemble those of"
        yield f"These people's results {verb} {_either(fitting)} bots, and not {_either(others)} bots."
    if untested := [wording.bot_name(each.bot) for each in evidence.levels if not each.figures]:
        yield f"The {listed(untested)} bots played too few such games to be compared."


def _between_levels(evidence: Evidence) -> str:
    """Only if the first figure alone rules out every level."""
    firsts = [(wording.bot_name(level.bot), level.figures[0]) for level in evidence.tested_levels]
    firsts.sort(key=lambda each: each[1].luck.expected)
    if any(each.verdict is not Verdict.UNLIKE for _, each in firsts):
        return ""
    above = [f"above {name} bots'" for name, each in firsts if each.luck.expected < each.people][-1:]
    below = [f"below {name} bots'" for name, each in firsts if each.luck.expected >= each.people][:1]
    return f": their {firsts[0][1].figure.name} is {listed([*above, *below])}"


def _on_matches(evidence: Evidence) -> Iterator[str]:
    for match in evidence.matches:
        verdict = ("too few to say who is stronger", "so they are the stronger", "so the bots are the stronger")
        yield (
            f"Against {wording.bot_name(match.bot)} bots, people won {round(match.wins, 1):g} of "
            f"{wording.games(match.games)}, where equals would win {round(match.even, 1):g}: {verdict[match.lead]}."
        )


def on_minutes(evidence: Evidence) -> list[str]:
    said = []
    if evidence.lengths:
        whole = evidence.lengths[0]
        game = f"game of {wording.players(whole.players)}" if whole.players else "game"
        said.append(f"At a table, a {game} took {length_text(whole)}.")
    if paces := [f"{_minutes(minutes)} with {count}" for count, minutes in evidence.at_that_pace.items()]:
        said.append(f"At that pace, the bots' turns suggest about {listed(paces)} players, though nobody has timed it.")
    if evidence.at_screen:
        said.append(
            f"In the studio, which does the shuffling and counting, a game took {length_text(evidence.at_screen)}."
        )
    return said


def length_text(length: Length) -> str:
    if length.range is None:
        return f"{_minutes(length.average)}, but only {length.games} {'was' if length.games == 1 else 'were'} timed"
    average = f"{_minutes(length.average)} on average ({number(length.range.low)} to {number(length.range.high)})"
    extremes = f"{number(length.shortest)} to {number(length.longest)}"
    return f"{average}; the {length.games:,} that were timed ran from {extremes}"


def on_gaps(evidence: Evidence) -> Iterator[str]:
    """What the results lack, and what was left out."""
    told = (Aside.MISFIT, Aside.BOTS) if evidence.matches and not evidence.figures else (Aside.MISFIT,)
    if counts := Counter(why for why in evidence.asides.values() if why not in told):
        yield f"Not compared: {listed(f'{wording.games(count)} {ASIDES[why]}' for why, count in counts.items())}."
    if problems := len(evidence.problems):
        yield f"Some results are left out, because of {counted(problems, 'mistake')} in them."
    if evidence.figures and evidence.bots and evidence.bots.has_changes:
        yield "The bots played with changes from --set, which people may not have."
    rivals = [game for game in evidence.table.games if evidence.rules.contest.has_rivals(len(game.players))]
    if unseated := sum(not any(each.seat for each in game.players) for game in rivals):
        yield f"Seats are not compared in {wording.games(unseated)}, whose order of turns is not noted."
    if partly := sum(len({each.score is None for each in game.players}) > 1 for game in evidence.table.games):
        yield f"Scores are not compared in {wording.games(partly)}, where some player has none."
    if undecided := sum(int(np.isnan(each.won[:, 0]).sum()) for each in evidence.table.arrays.values()):
        yield f"Wins are not compared in {wording.games(undecided)}, whose winner is not noted."


def on_sample(evidence: Evidence) -> Iterator[str]:
    """Whose games these are, and of which rules."""
    games, results = evidence.table.games, evidence.results
    names = {name_key(each.name) for each in _people(evidence)}
    people = "one set of people" if "" in names else counted(len(names), "person", "people")
    yield f"These are the games of {people}, and others may play better, worse or just differently."
    if at_screen := sum(game.in_studio for game in games):
        yield f"They played {wording.games(at_screen)} in the studio."
    if version := compared_version(results):
        latest = ", the latest," if version == versions_of(results)[-1] else ""
        yield f"The version {version}{latest} is taken to be the one that the bots played."
    elif results.version:
        yield "Every version is counted, so a difference may come from a change in the rules."
    elif not all(game.rules for game in games):
        yield "No version is noted, so every game is taken to be of the rules that the bots played."


def figure_text(compared: Compared, value: float) -> str:
    return _percent(value) if compared.figure.is_share else f"{value:z,.1f}"


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{round(value, 1):g}"


def _minutes(value: float) -> str:
    return f"{number(value)} minute{'s' * (number(value) != '1')}"


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _standing_out(evidence: Evidence) -> list[Compared]:
    """The surest first, and each figure once: for all player counts together, if it stands out there."""
    first: dict[str, Compared] = {}
    for verdict in (Verdict.UNLIKE, Verdict.PLAYERS):
        for each in evidence.figures:
            if each.verdict is verdict:
                first.setdefault(each.figure.key, each)
    return list(first.values())


def _of_count(compared: Compared, evidence: Evidence) -> str:
    return f" of {wording.players(compared.players)}" if compared.players and len(evidence.table.arrays) > 1 else ""


def bots_named(evidence: Evidence) -> str:
    leads = evidence.bots.leads if evidence.bots else {}
    names = dict.fromkeys(wording.bot_name(leads[count].name) for count in evidence.table.arrays if count in leads)
    return f"{listed(names)} bots" if names else "bots"


def _either(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}" if names[1:] else names[0]


def _people(evidence: Evidence) -> list[Player]:
    return [each for game in evidence.table.games for each in game.players]
