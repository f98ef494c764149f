"""Which pieces and pairs go with doing well. That only makes them suspects: whoever is ahead can afford more."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.tools.strategies.deeds import Deeds, own_scores
from workbench.tools.studies.differences import results_of

Suspect = tuple[str, ...]  # the tags of one piece, or of two

MOST_PAIRS, MOST_SINGLES = 3, 2  # that go on to be tested
STANDS_OUT = 3.0  # standard errors
SELDOM_MISSED = STANDS_OUT + 1.3  # an effect of so many stands out nine times in ten
FEWEST_HOLDERS = 20
MOST_GAMES = 20_000  # bounds memory


@dataclass(frozen=True)
class Lead:
    suspect: Suspect
    gain: float  # for a usual holder, beyond what their other choices explain
    error: float

    @property
    def strength(self) -> float:
        return self.gain / self.error


def suspects_in(samples: Sequence[Deeds], pieces: Sequence[str]) -> tuple[list[Suspect], list[Suspect]]:
    """Pairs, and single pieces. Each sample has a say through wins, and through scores.

    Wins alone would not do. When two players share out all the cards, one who completes a pair has also kept it from
    the other, and in wins that looks just like two good cards.
    """
    by_result = [leads_in(sample, pieces, results_of(sample.played)) for sample in samples]
    by_score = [leads_in(each, pieces, scores) for each in samples if (scores := own_scores(each.played)) is not None]
    return _in_turn([*by_score, *by_result], 2)[:MOST_PAIRS], _in_turn(by_result, 1)[:MOST_SINGLES]


def _in_turn(rankings: Sequence[Sequence[Lead]], size: int) -> list[Suspect]:
    """The first of each ranking, strongest first; then the second of each, and so on."""
    kept = ([each for each in own if len(each.suspect) == size and each.strength >= STANDS_OUT] for own in rankings)
    places = (sorted(filter(None, place), key=lambda each: -each.strength) for place in zip_longest(*kept))
    return list(dict.fromkeys(lead.suspect for place in places for lead in place))


def leads_in(sample: Deeds, pieces: Sequence[str], outcome: NDArray[np.float64]) -> list[Lead]:
    """By least squares, strongest first. What too few players chose is left out."""
    made, outcome = sample.made(pieces)[:MOST_GAMES], outcome[:MOST_GAMES].ravel()
    games, players = sample.played.outcomes, made.shape[1]
    counts = made.reshape(len(outcome), -1).astype(np.float64)
    seats = np.tile(np.eye(players), (len(made), 1))
    roles = games.roles[:MOST_GAMES].reshape(-1, 1) == np.arange(len(sample.played.design.roles))
    rivals = np.repeat(made.sum(axis=1), players, axis=0) - counts
    given = _basis(seats, roles, counts.sum(axis=1, keepdims=True))
    leads = list(_leads([(tag,) for tag in pieces], counts, outcome, given))
    # Each piece alone may pay more or less with each copy, and that must not pass for a pair.
    given = _basis(given, counts, counts > 0, counts**2, rivals, counts.sum(axis=1, keepdims=True) ** 2)
    for first, tag in enumerate(pieces):
        sets = np.minimum(counts[:, [first]], counts[:, first + 1 :])
        leads += _leads([(tag, other) for other in pieces[first + 1 :]], sets, outcome, given)
    return sorted(leads, key=lambda each: -each.strength)


def _basis(*columns: NDArray[Any]) -> NDArray[np.float64]:
    """Orthonormal columns that span the same space."""
    stacked = np.hstack(columns, dtype=np.float64)
    stacked /= np.maximum(np.linalg.norm(stacked, axis=0), 1)
    sizes, directions = np.linalg.eigh(stacked.T @ stacked)
    is_kept = sizes > 1e-9
    return np.asarray(stacked @ (directions[:, is_kept] / np.sqrt(sizes[is_kept])))


def _leads(
    suspects: Sequence[Suspect], held: NDArray[np.float64], outcome: NDArray[np.float64], given: NDArray[np.float64]
) -> Iterator[Lead]:
    """Each column of `held` apart, with what `given` explains taken out of both it and the outcome."""
    unexplained = outcome - given @ (given.T @ outcome)
    for suspect, whole, own in zip(suspects, held.T, (held - given @ (given.T @ held)).T, strict=True):
        holders, spread = np.count_nonzero(whole), float(own @ own)
        if holders >= FEWEST_HOLDERS and spread >= 1:
            slope, usual = float(own @ unexplained) / spread, float(whole.sum()) / holders
            misses = (unexplained - slope * own) ** 2
            # The larger of the plain and the robust variance, since a rare pair can fool either.
            variance = max(float(misses.mean()) / spread, float(misses @ own**2) / spread**2, 1e-12)
            yield Lead(suspect, slope * usual, variance**0.5 * usual)
