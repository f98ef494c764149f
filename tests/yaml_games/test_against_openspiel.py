"""Random games played in step with OpenSpiel's: the same mover and moves at each decision, and the same result."""

from random import Random

import pytest
import yaml

from tests.yaml_games.playing import Table, as_text, design_of
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import changes_from
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml

pyspiel = pytest.importorskip("pyspiel")
pytestmark = pytest.mark.slow


def step_together(table, state, name_of, random):
    theirs = {name_of(action): action for action in state.legal_actions()}
    assert table.to_move == state.current_player() + 1
    assert sorted(table.moves) == sorted(theirs)
    move = random.choice(sorted(theirs))
    table.play(move)
    state.apply_action(theirs[move])


def assert_same_winners(table, state):
    returns = state.returns()
    assert table.to_move is None
    assert table.winners == [seat for seat, value in enumerate(returns, 1) if value == max(returns)]


@pytest.mark.parametrize(
    ("ours", "theirs", "name_of"),
    [
        ("tic-tac-toe", "tic_tac_toe", lambda action: f"mark {'abc'[action % 3]}{action // 3 + 1}"),
        ("four-in-a-row", "connect_four", lambda action: f"drop {action + 1}"),
    ],
)
def test_games_on_a_grid(ours, theirs, name_of):
    design, game = load_pack(ours).design, pyspiel.load_game(theirs)
    for seed in range(25):
        table, state, random = Table(design), game.new_initial_state(), Random(seed)
        while not state.is_terminal():
            step_together(table, state, name_of, random)
        assert_same_winners(table, state)


CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "CDHS"]  # in the order of OpenSpiel's actions
NO_PASSING = 0


def play_hearts(design, seed):
    table, state = Table(design, seed=seed), pyspiel.load_game("hearts(pass_cards=False)").new_initial_state()
    state.apply_action(NO_PASSING)
    for cards in zip(*table.zone("hand"), strict=True):
        for card in cards:
            state.apply_action(CARDS.index(card))
    random = Random(seed)
    while not state.is_terminal():
        step_together(table, state, lambda action: f"play {CARDS[action]}", random)
    assert table.scores == [26 - value for value in state.returns()]
    assert_same_winners(table, state)
    return table.scores


def test_hearts():
    design = load_pack("hearts").design
    for seed in range(15):
        play_hearts(design, seed)


def test_hearts_with_hands_that_a_fair_deal_hardly_ever_gives(tmp_path):
    """Seat 1 is dealt the hearts and the queen of spades, all but one. So it must break the usual bans."""
    tree = yaml.safe_load(to_yaml(load_pack("hearts").tree))
    tree["flow"][:1] = yaml.safe_load("""
      - {move: {random: card, in: deck, amount: 13, where: {penalty: {more_than: 0}}}, to: {hand: first_player}}
      - {draw: 13, for: {every: player, where: {empty: hand}}}
    """)
    design = design_of(as_text(tree), tmp_path)
    for seed in range(10):
        play_hearts(design, seed)


def test_pig():
    """OpenSpiel makes a player who has reached the goal hold, where ours has won already."""
    design = load_pack("pig", changes_from(parse_yaml("numbers: {goal: 30}", "test"))).design
    for players in (2, 3, 6):
        game = pyspiel.load_game("pig", {"winscore": 30, "players": players, "horizon": 10_000})
        for seed in range(4):
            table, state, random = Table(design, players, seed), game.new_initial_state(), Random(seed)
            while table.to_move:
                before = sum(table.scores) + table.counter("turn_total")
                step_together(table, state, ("roll", "hold").__getitem__, random)
                if state.is_chance_node():
                    gained = sum(table.scores) + table.counter("turn_total") - before
                    state.apply_action(max(gained, 1) - 1)
            assert state.legal_actions() == [1]
            state.apply_action(1)
            assert f"Scores: {' '.join(map(str, table.scores))}," in str(state)
            assert_same_winners(table, state)


def test_goofspiel():
    """OpenSpiel plays the last round, in which nobody has a choice, by itself."""
    design, game = load_pack("goofspiel").design, pyspiel.load_game("goofspiel(returns_type=total_points)")
    for seed in range(10):
        table, state, random = Table(design, seed=seed), game.new_initial_state(), Random(seed)
        while not state.is_terminal():
            state.apply_action(int(table.zone("prize")[0].removeprefix("prize").strip(" -")) - 1)
            bids = [random.choice(state.legal_actions(player)) for player in range(2)]
            for player, bid in enumerate(bids):
                assert table.to_move == player + 1
                assert sorted(table.moves) == sorted(f"bid {action + 1}" for action in state.legal_actions(player))
                table.play(f"bid {bid + 1}")
            state.apply_actions(bids)
        table.play(*table.moves).play(*table.moves)
        assert table.scores == state.returns()
        assert_same_winners(table, state)


def test_kuhn_poker():
    design, game = load_pack("kuhn-poker").design, pyspiel.load_game("kuhn_poker")
    for seed in range(100):
        table, state, random = Table(design, seed=seed), game.new_initial_state(), Random(seed)
        for (card,) in table.zone("hand"):
            state.apply_action("JQK".index(card))
        while not state.is_terminal():
            names = ("fold", "call") if 1 in state.history()[2:] else ("check", "bet")
            step_together(table, state, names.__getitem__, random)
        assert table.scores == state.returns()
        assert_same_winners(table, state)
