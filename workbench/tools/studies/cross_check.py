"""Whether a study's answer holds from beginner to expert. The trials behind it are played again by each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from workbench.bots.catalogue import TRAININGS
from workbench.language.games.english.grammar import capital
from workbench.runs.options import BEGINNER
from workbench.runs.settings import Cell
from workbench.stats import wording
from workbench.stats.finding import Finding, Topic, Weight
from workbench.tools.studies.claims import Claim, Support
from workbench.tools.studies.record import Key
from workbench.tools.studies.results import Results

SKILL = "skill"
USUAL, ROUGH, EXPERT = "learned", "learned:25", "expert"
NAMES = {BEGINNER: "beginner", EXPERT: "expert"}
FEWER_GAMES = {BEGINNER: 3, EXPERT: 50}  # by this factor. An expert's game takes as long as a hundred others.


def is_cross_checked(cell: Cell) -> bool:
    return set(cell.bots) == {USUAL}


def rough(cell: Cell) -> Cell:
    """For trials that only nominate. Their bots learn each variant in a quarter of the time."""
    return replace(cell, bots=(ROUGH,) * cell.players) if is_cross_checked(cell) else cell


def key_at(bot: str, key: Key) -> Key:
    return SKILL, bot, *key


def cell_at(bot: str, cell: Cell, most_games: int) -> Cell:
    """Every training plays every seating equally often, so with few games to begin with it may have none."""
    games = min(cell.games, most_games) // FEWER_GAMES[bot]
    return replace(cell, bots=(bot,) * cell.players, games=games - games % (TRAININGS * cell.players))


@dataclass(frozen=True)
class Opinion:
    subject: str
    bot: str
    players: int
    games: int  # in the smallest of its trials; 0 if they were not played
    support: Support
    said: str

    def as_json(self) -> dict[str, Any]:
        cell = {"players": self.players, "bots": [self.bot] * self.players, "games": self.games}
        return {"claim": self.subject, **cell, "verdict": self.support.value}


def opinions_on(results: Results, claims: Sequence[Claim]) -> list[Opinion]:
    opinions = []
    for claim in claims:
        cell = results.plan.cells[claim.cell]
        for bot in NAMES if is_cross_checked(cell) else ():
            trials = [played for key in claim.keys if (played := results.games(claim.cell, key_at(bot, key)))]
            if len(trials) == len(claim.keys):
                games = min(each.games for each in trials)
                opinions.append(Opinion(claim.subject, bot, cell.players, games, *claim.read(*trials)))
            else:
                opinions.append(Opinion(claim.subject, bot, cell.players, 0, Support.UNCLEAR, ""))
    return opinions


def cross_check_findings(opinions: Sequence[Opinion]) -> list[Finding]:
    subjects = dict.fromkeys(each.subject for each in opinions)
    return [_finding([each for each in opinions if each.subject == subject]) for subject in subjects]


def with_dissent(answer: Finding, opinions: Sequence[Opinion]) -> Finding:
    """The headline may be all that is read. That beginners play otherwise is no reason to doubt it."""
    is_doubted = any(each.bot == EXPERT and each.support is Support.FAILS for each in opinions)
    if not is_doubted or answer.weight is Weight.WARNING:
        return answer
    headline = f"{answer.headline.removesuffix('.')}; a check with expert bots disagrees."
    return replace(answer, weight=min(answer.weight, Weight.WARNING), headline=headline)


def _finding(opinions: Sequence[Opinion]) -> Finding:
    def bots(support: Support) -> str:
        return " or ".join(name for bot, name in NAMES.items() if _support_of(bot, opinions) is support)

    subject, holding, failing = capital(opinions[0].subject), bots(Support.HOLDS), bots(Support.FAILS)
    if failing:
        weight, headline = Weight.WARNING, f"{subject} depends on skill: it does not hold with {failing} bots."
    elif not (unsure := bots(Support.UNCLEAR)):
        weight, headline = Weight.SOUND, f"{subject} holds from beginner to expert."
    elif holding:
        weight, headline = Weight.OPEN, f"{subject} holds with {holding} bots, and is not settled with {unsure} bots."
    else:
        weight, headline = Weight.OPEN, f"{subject} is neither confirmed nor contradicted by {unsure} bots."
    evidence = [
        f"In {wording.games(each.games)} with {wording.players(each.players)} ({each.bot} bots), {each.said}."
        for each in opinions
        if each.games
    ]
    if idle := list(dict.fromkeys(NAMES[each.bot] for each in opinions if not each.games)):
        evidence.append(f"No check with {' or '.join(idle)} bots was played. It takes a share of --games.")
    return Finding(Topic.BOTS, weight, headline, tuple(evidence))


def _support_of(bot: str, opinions: Sequence[Opinion]) -> Support:
    """Where it fares worst."""
    own = {each.support for each in opinions if each.bot == bot}
    return next(each for each in (Support.FAILS, Support.UNCLEAR, Support.HOLDS) if each in own)
