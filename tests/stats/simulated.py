"""Made-up games whose true figures are known."""

from dataclasses import fields, replace

import numpy as np

from workbench.engine.description import Component, ComponentGroup, Description, RulingInForce
from workbench.engine.outcome import Ending, Outcomes
from workbench.pages.saving import write_page
from workbench.runs.settings import Cell, Settings
from workbench.stats.tally import Tally
from workbench.tools.playtest.analysis import analyse
from workbench.tools.playtest.page import playtest_page

DESCRIPTION = Description(
    title="Harbour Lights",
    credit="A game made up for these tests.",
    caveats=("The map is a stand-in.",),
    role_noun="captain",
    role_names=("ada", "bo", "cy", "dee", "eli", "flo"),
    settings=(("Hand limit", "10"),),
    groups=(ComponentGroup("Cargo", ("Count",), (Component("tea", ("6",), "Draw two cards.", "the sketch"),)),),
    rulings=(
        RulingInForce("final_tie", "Who wins a tie for the top score?", "shared", "They share.", ("oldest",), "ours"),
    ),
)
NO_ROLES = replace(DESCRIPTION, role_noun="", role_names=())


def uniform(bot, players, games):
    return Cell((bot,) * players, games)


def simulate(cell, seed=0, seat_edge=0.0, role_edge=0.0, skill=1.0, ties=0.0, stalls=0.0, lead=3, roles=6):
    """Seat 1's true share is 1/players + seat_edge, and role 0's is 1/players + role_edge, if planted alone.

    A bot other than `random` is `skill` times as likely to win. A share `ties` of wins is split with the next seat.
    Otherwise the winner scores 30 and leads by `lead` on average.
    """
    rng = np.random.default_rng(seed)
    games, players = cell.games, cell.players
    game = np.arange(games)
    bots = (np.arange(players) - game[:, None]) % players
    dealt = rng.random((games, roles)).argsort(axis=1)[:, :players] if roles else np.full((games, players), -1)

    chances = np.full((games, players), 1 / players)
    for favoured, edge in ((np.arange(players)[None, :] == 0, seat_edge), (dealt == 0, role_edge)):
        chances += np.where(favoured, edge, -edge / (players - 1)) * favoured.any(axis=1, keepdims=True)
    chances *= np.where(np.array(cell.bots)[bots] == "random", 1, skill)
    reached = chances.cumsum(axis=1)
    winner = (rng.random((games, 1)) * reached[:, -1:] > reached).sum(axis=1)

    margin = np.where(rng.random(games) < ties, 0, 1 + rng.poisson(lead - 1, games))
    scores = 30 - margin[:, None] - 1 - rng.poisson(4, (games, players))
    scores[game, (winner + 1) % players] = 30 - margin
    scores[game, winner] = 30
    ending = np.where(rng.random(games) < stalls, Ending.STALLED, Ending.FINISHED)
    return outcomes(scores, ending=ending, turns=20 + rng.poisson(15 * players, games), roles=dealt, bots=bots)


def outcomes(scores, ending=Ending.FINISHED, turns=10, roles=-1, bots=None, won=None):
    scores = np.array(scores, np.int32)
    games, players = scores.shape
    return Outcomes(
        game=np.arange(games, dtype=np.int64),
        ending=np.full(games, ending, np.int8),
        turns=np.full(games, turns, np.int32),
        scores=scores,
        won=scores == scores.max(axis=1, keepdims=True) if won is None else np.array(won, bool),
        roles=np.full(scores.shape, roles, np.int16),
        bots=np.full(scores.shape, np.arange(players) if bots is None else bots, np.int8),
        fingerprints=np.arange(games, dtype=np.int64),
        counters={},
    )


def chunk(played, start, stop):
    arrays = (field.name for field in fields(played) if field.name != "counters")
    return replace(played, **{name: getattr(played, name)[start:stop] for name in arrays})


def tally_of(cell, *chunks, role_count=6):
    tally = Tally(cell, role_count)
    for played in chunks:
        tally.add(played)
    return tally


def analysis_of(*tallies, description=DESCRIPTION, roles=(), changes=(), tolerance=0.03):
    settings = Settings("harbour", changes, 1, roles, tuple(tally.cell for tally in tallies))
    return analyse(tallies, description, settings, tolerance)


def simulated_tally(cell, seed=0, **truth):
    return tally_of(cell, simulate(cell, seed, **truth))


def full_run(games=3000, **options):
    """Two to six players with three line-ups each. Skilled bots find an edge for seat 1 and for role 0."""
    tallies = []
    for players in range(2, 7):
        tallies += [
            simulated_tally(uniform("random", players, games), players, ties=0.05, stalls=0.02, lead=8),
            simulated_tally(
                uniform("greedy", players, games), 10 + players, seat_edge=0.14 / players, role_edge=0.04, ties=0.05
            ),
            simulated_tally(Cell(("greedy",) + ("random",) * (players - 1), games), 20 + players, skill=15, lead=12),
        ]
    return analysis_of(*tallies, **options)


def write_report(analysis, path):
    write_page(playtest_page(analysis), path)
