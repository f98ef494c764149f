import pytest

from workbench import WorkbenchError, start

GAME = """
name: Race
players: 2
boards: {board: {grid: 3x3, size: 1}}
tokens:
  man: {starts_in: %s}
actions:
  lift: [{choose: man, in: board, where: yours}, destroy, gain: 1]
flow:
  - one_turn_each: [lift]
"""


def started(tmp_path, starts_in):
    (path := tmp_path / "race.yaml").write_text(GAME % starts_in)
    return start(path)


def test_each_seat_starts_on_its_own_spaces(tmp_path):
    game = started(tmp_path, "{1: [a1, c1], 2: b3}")
    assert game.moves() == ["lift man a1", "lift man c1"]
    game.play("lift man a1")
    assert game.moves() == ["lift man b3"]


@pytest.mark.parametrize(
    ("starts_in", "message"), [("{1: a1, 2: a1}", "more pieces than its `size`"), ("{3: a1}", "from 1 to 2")]
)
def test_a_start_that_cannot_be_is_refused(tmp_path, starts_in, message):
    with pytest.raises(WorkbenchError, match=message):
        started(tmp_path, starts_in)
