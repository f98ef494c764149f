"""The game's own laws, for positions that a test has reached in its own way."""

from functools import lru_cache

from tests.buckleforest.playing import is_playing, moves_of
from workbench.engine.kernels import audit
from workbench.engine.outcome import Ending


@lru_cache(maxsize=1)
def _audit_of(design):
    auditor = design.auditor()
    return auditor.laws, auditor.worksheet()


def check_position(design, position):
    assert position.status.ending != Ending.BROKEN
    laws, sheet = _audit_of(design)
    broken = audit.broken_laws(position, position, design.engine().rules, sheet)
    assert [law.id for bit, law in enumerate(laws) if broken >> bit & 1] == []
    if is_playing(position):
        moves = moves_of(design, position)
        assert 0 <= position.status.to_move < position.status.players
        assert 0 < len(moves) == len(set(moves))
