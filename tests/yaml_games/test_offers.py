import pytest

from workbench import start

GAME = """
name: Toll
players: 2
counters: {coins: {per: player, start: 1}, gems: {per: player, start: %d}}
actions:
  sell: [pay: {gems: 1}, gain: 1]
flow:
  - one_turn_each:
      - either: {enter: [pay: {coins: 1}, sell], leave: nothing}
"""


@pytest.mark.slow
def test_a_cost_is_not_offered_for_an_action_that_is_impossible(tmp_path):
    offers = []
    for gems in (0, 1):
        (path := tmp_path / f"toll-{gems}.yaml").write_text(GAME % gems)
        offers.append(start(path).moves())
    assert offers == [["leave"], ["enter", "leave"]]
