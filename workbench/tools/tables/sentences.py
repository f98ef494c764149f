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
ASIDES = {
    Aside.VERSION: "of another version",
    Aside.MISFIT: "not possible with this pack",
    Aside.BOTS: "with bots in some seats",
    Aside.UNPLAYED: "with a player count or set-up that the bots did not play",
    Aside.DIFFICULTY: "with no difficulty noted",
}


def table_finding(evidence: Evidence) -> Finding:
    """Never `SOUND`: a few games can show that something is off, but not that all is well."""
    is_alarm = any(each.verdict is Verdict.UNLIKE for each in evidence.figures)
    said = (*on_figures(evidence), *on_level(evidence)[:1], *on_minutes(evidence)[:1], *on_left_out(evidence))
    return Finding(Topic.TABLES, Weight.WARNING if is_alarm else Weight.OPEN, headline(evidence), said)


def headline(evidence: Evidence) -> str:
    games = counted(len(evidence.table.games), "real game")
    if not evidence.figures:
        return "No real game can be set beside the bots' yet."
    if unlike := _standing_out(evidence, Verdict.UNLIKE):
        return f"In {games}, {_named(unlike)} {'look' if unlike[1:] else 'looks'} unlike the bots'."
    if doubted := _standing_out(evidence, Verdict.PLAYERS):
        return f"In {games}, {_named(doubted)} stood out, but that may be down to who played."
    is_one = len(evidence.table.games) == 1
    if all(each.verdict is Verdict.TOO_FEW for each in evidence.figures):
        return f"{games} {'is' if is_one else 'are'} too few to show any difference from the bots."
    size = "large" if len(evidence.table.games) < MANY_GAMES else "small"
    return f"{games} show{'s' * is_one} no clear difference from the bots', but could miss a {size} one."


def on_figures(evidence: Evidence) -> Iterator[str]:
    bots = bots_named(evidence)
    unlike, doubted = (_standing_out(evidence, verdict) for verdict in (Verdict.UNLIKE, Verdict.PLAYERS))
    for each in (*unlike, *doubted)[:MOST_NAMED]:
        said = f"{_subject(each)} was {figure_text(each, each.people)}"
        if each.figure.is_share:
            wins = f"{round(each.people * each.luck.games, 1):g} of {wording.games(each.luck.games)}"
            who = {"win_rate": "people won", "draws": "people drew"}.get(each.figure.key)
            said = f"{who or each.figure.name.removesuffix(' wins') + ' won'} {wins} ({figure_text(each, each.people)})"
        where = f"with {wording.players(each.players)}, " if each.players and len(evidence.table.arrays) > 1 else ""
        yield wording.sentence(f"{where}{said}, against {figure_text(each, each.luck.expected)} for {bots}")
    if any(each.figure.kind != "wins" for each in doubted):
        name = next(each.name for each in _people(evidence) if name_key(each.name) == evidence.table.standing_out)
        yield f"These players seem unequal, {name} most of all, and games between unequal players are less close."
    if any(each.figure.kind == "wins" for each in doubted):
        if all(each.name for each in _people(evidence)):
            yield "The same people often had the same seat or role, so their skill could explain it. Swap them round."
        else:
            yield "Without names, one strong player could explain it. Note who played."
    if not unlike and (missed := could_miss(evidence)):
        yield missed


def could_miss(evidence: Evidence) -> str:
    """In the first figure of each kind, which has all the games."""
    sizes = []
    for kind in ("points", "rate", "wins"):
        each = next(
            (each for each in evidence.figures if each.figure.kind == kind and each.figure.key != "draws"), None
        )
        if each is None:
            continue
        (below, above), expected = each.luck.would_show, each.luck.expected
        who = (
            "people"
            if kind == "rate"
            else each.figure.name.removesuffix(" wins").replace("Seat", "seat").replace("Team", "team")
        )
        if kind == "points":
            gap = max(expected - below, above - expected) if below is not None and above is not None else None
            sizes.append(f"a gap of {f'under {wording.points(gap)}' if gap else 'any size'} in {_subject(each)}")
        elif above is None and below is None:
            sizes.append(f"{who} winning every game, or none")
        else:
            rates = f"from {_percent(below or 0)} to {_percent(above or 1)}"
            sizes.append(f"{who} winning anything {rates} of games, where bots win {_percent(expected)}")
    return f"These games could easily miss {', or '.join(sizes)}." if sizes else ""


def on_level(evidence: Evidence) -> list[str]:
    if not evidence.figures:
        return list(_on_matches(evidence))
    fitting, tested = evidence.resembles, evidence.tested_levels
    others = [wording.bot_name(each.bot) for each in tested if not each.fits]
    if fitting is None:
        has_skill = any(each.figure.kind != "wins" for each in evidence.figures)
        why = "only one level played enough games" if has_skill else "that takes scores, or games against bots"
        said = [f"Which level of bot these people resemble cannot be told: {why}."]
    elif len(fitting) == 1:
        said = [f"They look most like {wording.bot_name(fitting[0])} bots' games, and unlike {_either(others)} bots'."]
    elif not fitting:
        said = [f"They look like no level of bot{_beside_levels(evidence)}."]
    elif others:
        alike = _either(list(map(wording.bot_name, fitting)))
        said = [f"They could be {alike} bots' games, but are unlike {_either(others)} bots'."]
    else:
        said = ["Which level of bot these people resemble cannot be told: their games fit every level."]
    if fitting is not None and (
        untested := [wording.bot_name(each.bot) for each in evidence.levels if not each.figures]
    ):
        said.append(f"The {listed(untested)} bots played too few such games to be compared.")
    return [said[0].replace("They ", "People's games ", 1), *said[1:], *_on_matches(evidence)]


def _beside_levels(evidence: Evidence) -> str:
    firsts = [(wording.bot_name(level.bot), level.figures[0]) for level in evidence.tested_levels]
    firsts.sort(key=lambda each: each[1].luck.expected)
    first = firsts[0][1]
    if any(each.verdict is not Verdict.UNLIKE for _, each in firsts):
        return ""
    below = [f"above {name} bots'" for name, each in firsts if each.luck.expected < first.people][-1:]
    above = [f"below {name} bots'" for name, each in firsts if each.luck.expected > first.people][:1]
    return f": {_subject(first)} is {listed([*below, *above])}" if below or above else ""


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
            f"At the screen, which does the shuffling and counting, a game took {length_text(evidence.at_screen)}."
        )
    return said


def length_text(length: Length) -> str:
    if length.range is None:
        return f"{_minutes(length.average)}, but only {length.games} {'was' if length.games == 1 else 'were'} timed"
    span = f"{number(length.range.low)} to {number(length.range.high)}"
    return f"{_minutes(length.average)} on average ({span}), from {length.games} timed"


def on_left_out(evidence: Evidence) -> Iterator[str]:
    counts = Counter(why for why in evidence.asides.values() if why is not Aside.MISFIT)
    if counts:
        yield f"Not compared: {listed(f'{wording.games(count)} {ASIDES[why]}' for why, count in counts.items())}."
    if problems := len(evidence.problems):
        yield f"Some results are left out, because of {counted(problems, 'mistake')} in them."


def on_sample(evidence: Evidence) -> Iterator[str]:
    """Whose games these are, and what they lack."""
    games, results, contest = evidence.table.games, evidence.results, evidence.rules.contest
    if names := {name_key(each.name) for each in _people(evidence) if each.name}:
        people = counted(len(names), "person", "people")
        yield f"The games are those of {people}, and others may play better, worse or just differently."
    if at_screen := sum(game.in_studio for game in games):
        yield f"{at_screen} of them {'was' if at_screen == 1 else 'were'} played in the studio."
    if version := compared_version(results):
        latest = ", the latest," if version == versions_of(results)[-1] else ""
        yield f"The version {version}{latest} is taken to be the one that the bots played."
    elif len(versions_of(results)) > 1:
        yield "Every version is counted, so a difference may come from a change in the rules."
    elif not all(game.rules for game in games):
        yield "No version is noted, so every game is taken to be of the rules that the bots played."
    if evidence.bots and evidence.bots.has_changes:
        yield "The bots played with changes from --set, which people may not have."
    rivals = [game for game in games if contest.has_rivals(len(game.players))]
    if unseated := sum(not any(each.seat for each in game.players) for game in rivals):
        yield f"Who sat where is not noted in {wording.games(unseated)}. Seats are compared only where it is."
    if undecided := sum(int(np.isnan(each.won[:, 0]).sum()) for each in evidence.table.arrays.values()):
        yield f"Who won is not noted in {wording.games(undecided)}, and scores do not settle it. Add a Winner column."


def figure_text(compared: Compared, value: float) -> str:
    return _percent(value) if compared.figure.is_share else f"{value:z,.1f}"


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 10 else f"{round(value, 1):g}"


def _minutes(value: float) -> str:
    return f"{number(value)} minute{'s' * (number(value) != '1')}"


def _percent(share: float) -> str:
    return f"{share:.0%}"


def _standing_out(evidence: Evidence, verdict: Verdict) -> list[Compared]:
    """Each figure once: for all player counts together, if it stands out there."""
    first: dict[str, Compared] = {}
    for each in sorted(
        (each for each in evidence.figures if each.stands_out), key=lambda each: each.verdict is not Verdict.UNLIKE
    ):
        first.setdefault(each.figure.key, each)
    return [each for each in first.values() if each.verdict is verdict]


def _subject(compared: Compared) -> str:
    figure = compared.figure
    if figure.kind == "wins":
        who = figure.name.removesuffix(" wins")
        return f"the share of wins for {who if figure.key.startswith('role:') else who.lower()}"
    return {"win_rate": "the share of games won", "draws": "the share of draws"}.get(
        figure.key, f"the {figure.name.lower()}"
    )


def _named(figures: Sequence[Compared]) -> str:
    rest = len(figures) - MOST_NAMED
    return listed([*map(_subject, figures[:MOST_NAMED]), *([counted(rest, "other figure")] if rest > 0 else [])])


def bots_named(evidence: Evidence) -> str:
    leads = evidence.bots.leads if evidence.bots else {}
    names = dict.fromkeys(wording.bot_name(leads[count].name) for count in evidence.table.arrays if count in leads)
    return f"{listed(names)} bots" if names else "bots"


def _either(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} or {names[-1]}" if names[1:] else names[0]


def _people(evidence: Evidence) -> list[Player]:
    return [each for game in evidence.table.games for each in game.players]
