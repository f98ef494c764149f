"""One OpenSpiel game behind the game contract."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from workbench.engine.contract import Referee, SelfPlayingDesign
from workbench.engine.description import Description, Scores
from workbench.engine.engine import Engine
from workbench.engine.outcome import MOST_PLAYERS, Ending, Outcomes
from workbench.games.openspiel.messages import Listing, Played, RefusedError, Survey, Table
from workbench.games.openspiel.processes import ask
from workbench.games.openspiel.schema import FRACTION_SCALE, OpenSpielPack
from workbench.inputs.problems import InputError, Place, quoted, refusal

SECONDS_TO_LOOK = 60  # only a guard against parameters that make a game enormous
COUNTS_SURVEYED = 3
SAME_RETURN = 1e-9  # sums of fractions that should tie may differ in their last digits


class OpenSpielDesign(SelfPlayingDesign):
    def __init__(self, pack: OpenSpielPack, place: Place) -> None:
        self.pack, self.place = pack, place
        try:
            self.listing: Listing = ask("look_up", pack.openspiel, MOST_PLAYERS, seconds=SECONDS_TO_LOOK)
            self.surveys = self._first_surveys()
        except RefusedError as error:
            raise self._refusal(str(error)) from None
        self._tables = {players: survey.table for players, survey in self.surveys.items()}
        self.players = range(min(self.surveys), max(self.listing.player_counts) + 1)
        self.tolerance = pack.tolerance / 100
        self.roles = self.warnings = ()
        self.bots = ("random",) if self._why_no_search else ("random", "search")
        has_fractions = pack.fractional_returns or any(survey.has_fractions for survey in self.surveys.values())
        self.scale = FRACTION_SCALE if has_fractions else 1

    def _first_surveys(self) -> dict[int, Survey]:
        """Those of the smallest tables that work. Larger ones can be slow, and wait until they are played."""
        surveys, failures = {}, []
        for players in self.listing.player_counts[:COUNTS_SURVEYED]:
            try:
                surveys[players] = self._survey(players)
            except RefusedError as error:
                failures.append(error)
        if not surveys:
            raise failures[0]
        return surveys

    def _survey(self, players: int) -> Survey:
        survey: Survey = ask("survey", self.pack.openspiel, players, self.pack.turn_limit, seconds=SECONDS_TO_LOOK)
        return survey

    def _table(self, players: int) -> Table:
        """Not every count that a game declares works: its Chinese checkers cannot seat five."""
        if players not in self._tables:
            try:
                self._tables[players] = self._survey(players).table
            except RefusedError as error:
                raise self._refusal(f"It does not work with {players} players. {error}") from None
        return self._tables[players]

    @cached_property
    def _why_no_search(self) -> str:
        try:
            ask("try_search", self.surveys[min(self.surveys)].table, seconds=SECONDS_TO_LOOK)
        except RefusedError as error:
            return f"OpenSpiel's search failed a trial on this game. {error}"
        return ""

    def why_no_bot(self, level: str) -> str:
        if level == "search":
            return self._why_no_search
        return f"OpenSpiel has no `{level}` bot, because its games cannot say how good a position looks."

    def describe(self) -> Description:
        return _describe(self)

    def engine(self) -> Engine:
        raise self._no_positions()

    def referee(self) -> Referee:
        raise self._no_positions()

    def play(self, iterations: Sequence[int], seed: int, numbers: range) -> Outcomes:
        players = len(iterations)
        table = self._table(players)
        try:
            games: list[Played] = ask("play_games", table, iterations, seed, numbers)
        except RefusedError as error:
            advice = " Its search may not suit this game: try `--bots random`." if any(iterations) else ""
            where = f"It failed in games {numbers.start + 1:,} to {numbers.stop:,} with {players} players."
            raise self._refusal(f"{where} {error}{advice}") from None
        game = np.array(numbers, np.int64)
        returns = np.array([played.returns for played in games]).reshape(len(games), players)
        return Outcomes(
            game=game,
            ending=np.array([Ending.FINISHED if played.is_finished else Ending.CAPPED for played in games], np.int8),
            turns=np.array([played.turns for played in games], np.int32),
            scores=self._scores(returns),
            won=returns >= returns.max(axis=1, keepdims=True) - SAME_RETURN,
            roles=np.full(returns.shape, -1, np.int16),
            bots=((np.arange(players) - game[:, np.newaxis]) % players).astype(np.int8),
            fingerprints=np.array([played.fingerprint for played in games], np.int64),
            counters={},
        )

    def _scores(self, returns: NDArray[np.float64]) -> NDArray[np.int32]:
        scores = np.rint(returns * self.scale)
        if not (np.abs(scores) <= np.iinfo(np.int32).max).all():
            raise self._refusal("Its returns are too large to count. Choose parameters with smaller stakes.")
        if self.scale == 1 and (np.abs(scores - returns) > SAME_RETURN).any():
            raise self._refusal(
                "It paid a fraction, after only whole numbers in its trial games. To count in thousandths, play a "
                f"YAML file with the lines `extends: openspiel:{self.pack.openspiel}` and `fractional_returns: yes`."
            )
        return scores.astype(np.int32)

    def _refusal(self, reason: str) -> InputError:
        return refusal(self.place, f"Cannot play {quoted(self.pack.openspiel)}. {reason}")

    def _no_positions(self) -> InputError:
        return refusal(
            self.place,
            "The workbench cannot set up or look into a position of an OpenSpiel game, which this needs. "
            "Use `workbench playtest` with it.",
        )


def _describe(design: OpenSpielDesign) -> Description:
    pack, listing, surveys = design.pack, design.listing, design.surveys.values()
    scores = Scores.NONE if all(survey.is_win_or_lose for survey in surveys) else Scores.PAYOFFS
    first_seat_starts = all(survey.first_seat_starts for survey in surveys)
    search = "information-set MCTS" if listing.hides_information else "MCTS"
    return Description(
        title=pack.name or listing.title,
        credit=pack.credit or f"The rules and the bots are those of OpenSpiel {listing.version}.",
        caveats=(*pack.caveats, *_caveats(design, scores, first_seat_starts)),
        role_noun="",
        role_names=(),
        settings=(
            ("OpenSpiel game", pack.openspiel),
            ("Turn limit", f"{pack.turn_limit:,} decisions"),
            ("Search bot", f"{search} with random playouts" if "search" in design.bots else "none"),
        ),
        groups=(),
        rulings=(),
        has_deal=listing.has_chance,
        scores=scores,
        first_seat_starts=first_seat_starts,
        bots=design.bots,
    )


def _caveats(design: OpenSpielDesign, scores: Scores, first_seat_starts: bool) -> Iterator[str]:
    if scores is Scores.NONE:
        yield "Scoring spread is left out, because this game has no scores: it is only won, lost or drawn."
    else:
        yield (
            "A score here is what OpenSpiel pays a player at the end, and the highest wins. "
            "Winning more often is not the same as scoring more, and search bots play for the score. "
            "Partners share their wins."
        )
    if design.scale != 1:
        yield (
            f"This game pays fractions, so scores and margins are multiplied by {FRACTION_SCALE:,} and rounded. "
            "Winners are decided before rounding."
        )
    if not first_seat_starts:
        yield (
            "Who moves first varies from game to game. Seat 1 is just the first player in OpenSpiel's list, "
            "so these figures do not show what moving first is worth."
        )
    yield "Components and rulings are left out, because OpenSpiel keeps its rules in code."
    yield "A game that OpenSpiel itself stops for being too long counts as finished, usually as a draw."
