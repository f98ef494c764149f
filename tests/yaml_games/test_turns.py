"""Who moves when, and who has won."""

import pytest

from workbench.engine.outcome import Ending

GAME = """
players: 4
counters:
  coins: {per: player}
actions:
  work: {gain: 1}
  pass: drop_out
  turn_round: reverse_order
  block: {skip: next_player}
  again: {go_next: you}
  kill: {eliminate: next_player}
  triumph: win_game
  resign: lose_game
  earn: {gain: {coins: 1}}
"""
ALL = "[work, pass, turn_round, block, again, kill, triumph, resign, earn]"


def movers(game, *moves):
    """Those who make these moves, and then `work` until the game is over."""
    seats, moves = [], list(moves)
    while game.to_move:
        seats.append(game.to_move)
        game.play(moves.pop(0) if moves else "work")
    return "".join(map(str, seats))


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ("order: clockwise", "1234"),
        ("order: anticlockwise", "1432"),
        ("order: snake", "12344321"),
        ("from: {player_in_seat: 3}", "3412"),
        ("from: {player_in_seat: 3}, order: snake", "34122143"),
        ("highest_first: seat", "4321"),
        ("lowest_first: {remainder: [seat, 2]}", "2413"),
        ("where: {not: {seat: 2}}", "134"),
    ],
)
def test_one_turn_each(table, options, order):
    assert movers(table(GAME + f"flow: [{{one_turn_each: [work], {options}}}]")) == order


@pytest.mark.parametrize(
    ("moves", "order"),
    [
        ("", "123412"),
        ("work turn_round", "121432"),
        ("block", "134123"),
        ("work again", "122341"),
        ("work pass", "123413"),
        ("pass pass pass pass", "1234"),
        ("kill", "134134"),
        ("kill kill kill", "131"),
        ("turn_round block", "142143"),
    ],
)
def test_take_turns(table, moves, order):
    game = table(GAME + f"flow: [{{take_turns: {ALL}, until: {{turn_number: {{at_least: 6}}}}}}]")
    assert movers(game, *moves.split()) == order


@pytest.mark.parametrize(("finishes", "order"), [("no", "12"), ("yes", "1234")])
def test_a_round_can_be_finished_after_the_end_is_set_off(table, finishes, order):
    until = "{any: player, where: {coins: 1}}"
    game = table(GAME + f"flow: [{{take_turns: [work, earn], until: {until}, finish_round: {finishes}}}]")
    assert movers(game, "work", "earn") == order


def test_each_round_starts_with_the_first_player(table):
    steps = "[one_turn_each: [work], {set: first_player, to: {next_player: first_player}}]"
    assert movers(table(GAME + f"flow: [{{rounds: 2, do: {steps}}}]")) == "12342341"


def test_players_who_choose_at_once_are_asked_in_seat_order_every_time(table):
    assert movers(table(GAME + "flow: [{rounds: 2, do: {at_once: [work, earn]}}]")) == "12341234"


@pytest.mark.parametrize(
    ("settings", "moves", "winners"),
    [
        ("", "earn work earn work", [2, 4]),
        ("winner: lowest", "work earn work work", [2]),
        ("tie_breaks: [most: seat]", "work work work earn", [3]),
        ("tie_breaks: [most: coins, least: seat]", "again earn earn earn", [1]),
        ("", "work triumph", [2]),
        ("", "work resign", [1, 3, 4]),
        ("teams: 2", "work triumph", [2, 4]),
        ("teams: 2", "resign", [2, 4]),
        ("teams: 2", "work earn earn earn", [1, 3]),
        ("teams: 2", "kill kill", [1, 3]),
        ("", "work work work kill", [2, 3]),
        ("cooperative: yes\nwon_if: {total: coins, over: players, at_least: 2}", "earn work earn work", [1, 2, 3, 4]),
        ("cooperative: yes\nwon_if: {total: coins, over: players, at_least: 2}", "earn work work work", []),
    ],
)
def test_who_wins(table, settings, moves, winners):
    game = table(GAME + f"flow: [{{take_turns: {ALL}, until: {{turn_number: 4}}}}]\n{settings}").play(*moves.split())
    assert (game.ending, game.winners) == (Ending.FINISHED, winners)


def test_ending_a_turn_a_round_or_a_phase_skips_only_the_rest_of_it(table):
    game = table("""
        actions:
          turn: [end_turn, gain: 100]
          round: [end_round, gain: 100]
          stage: [end_phase, gain: 100]
        flow:
          day:
            - rounds: 3
              do: [one_turn_each: [turn, round, stage], {gain: 1, for: first_player}]
          night: {gain: 10, for: first_player}
    """)
    assert movers(game, "turn", "turn", "round", "turn", "stage") == "12112"
    assert game.scores == [11, 0]


@pytest.mark.parametrize("step", ["nothing", "end_turn", "stop", "end_round", "end_phase"])
def test_a_turn_that_is_cut_short_still_ends_once(table, step):
    game = table(f"""
        numbers: {{wage: 1}}
        counters: {{ends: {{}}}}
        rules: {{clock: {{on_turn_end: {{gain: {{ends: 1}}}}}}}}
        actions:
          leave: [{{lasting: {{add: 10, to: wage, for: you}}}}, {step}]
          work: {{gain: wage}}
        flow:
          day: {{rounds: 1, do: {{one_turn_each: [leave], where: {{seat: 1}}}}}}
          night: {{one_turn_each: [work]}}
    """).play("leave")
    assert game.counter("ends") == 1
    assert game.play("work").scores == [1, 0]


@pytest.mark.parametrize("word", ["take_turns", "at_once"])
@pytest.mark.parametrize(("counted", "ends"), [("yes", 2), ("no", 0)])
def test_turns_that_are_not_counted_set_off_no_triggers(table, word, counted, ends):
    game = table(f"""
        counters: {{ends: {{}}}}
        rules: {{clock: {{on_turn_end: {{gain: {{ends: 1}}}}}}}}
        actions: {{pass: drop_out, work: {{gain: 1}}}}
        flow: [{{{word}: [pass, work], counted: {counted}}}]
    """)
    assert game.play("pass", "pass").counter("ends") == ends


def test_a_player_eliminated_in_their_own_turn_loses_the_rest_of_it(table):
    game = table("""
        players: 3
        actions: {work: {gain: 1}, fall: eliminate}
        flow: [one_turn_each: [{repeat: 2, do: {one_of: [work, fall]}}]]
    """)
    assert movers(game, "fall") == "12233"
