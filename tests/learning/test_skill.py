"""What bots learn in about a second each. `make strength` measures the real thing."""

import numpy as np
import pytest

from tests.learning.solved import best_response_wins, kuhn_strategy, losses_to_perfect_noughts
from tests.learning.teaching import chooser, play, share_of_first_bot, trained
from tests.yaml_games.playing import Table, design_of, shipped_games
from workbench.bots.learning.weights import first_weights
from workbench.engine.outcome import Ending
from workbench.engine.packs import load_pack

pytestmark = pytest.mark.slow

# Investing pays 3, and working 2. Only the spelling says when.
INVESTING = """
    counters: {shares: {per: player}}
    actions: {work: {gain: 2}, invest: %s}
    flow:
      - rounds: 4
        do: {one_turn_each: [work, invest]}
      - {each: player, do: {gain: {times: [shares, %d]}}}
"""


@pytest.mark.parametrize(
    ("invest", "later"), [("{gain: 3}", 0), ("{gain: {shares: 1}}", 3), ("{gain: {shares: 3000}}", 1)]
)
def test_points_paid_later_count_as_those_paid_now(tmp_path, invest, later):
    design = design_of(INVESTING % (invest, later), tmp_path)
    best = 4 * (3000 if "3000" in invest else 3)
    assert play(design, trained(design, 0.2), ("learned", "learned"), 50).scores.mean() > 0.95 * best


def test_greedy_misses_what_is_paid_later(tmp_path):
    design = design_of(INVESTING % ("{gain: {shares: 1}}", 3), tmp_path)
    assert share_of_first_bot(play(design, trained(design, 0.2), ("learned", "greedy"), 50)) > 0.95


def test_a_best_response_wins_what_is_known_from_random_and_fixed_play():
    moves = {(): ("check", "bet"), ("check",): ("check", "bet"), ("bet",): ("fold", "call")}
    moves["check", "bet"] = ("fold", "call")

    def strategy(boldness):
        return {
            (past, card): {meek: 1 - boldness(card), bold: boldness(card)}
            for past, (meek, bold) in moves.items()
            for card in range(3)
        }

    assert best_response_wins(strategy(lambda card: 0.5)) == pytest.approx(0.4583, abs=1e-4)
    assert best_response_wins(strategy(lambda card: card == 2)) == pytest.approx(0.25)


def test_it_bluffs_and_calls_bluffs_in_kuhn_poker():
    design = load_pack("kuhn-poker").design
    strategy = kuhn_strategy(design, chooser(design, trained(design, 4), "learned"), tries=100)
    assert best_response_wins(strategy) < 0.1  # no fixed strategy gives away less than a sixth
    assert 0.1 < strategy[("check",), 0]["bet"] < 0.6


@pytest.mark.parametrize(
    ("opening", "sound"), [("4455", {"drop 3", "drop 6"}), ("445", {"drop 3", "drop 6"}), ("17171", {"drop 1"})]
)
def test_an_untrained_expert_makes_and_stops_double_threats_in_four_in_a_row(opening, sound):
    design = load_pack("four-in-a-row").design
    game = Table(design).play(*(f"drop {slot}" for slot in opening))
    choose, names = chooser(design, trained(design, 0.001), "expert"), game.match.options()
    assert {choose(game.match.position, seed) for seed in range(4)} <= {names[name] for name in sound}


def test_an_expert_finds_what_an_untrained_network_misses_in_tic_tac_toe():
    design = load_pack("tic-tac-toe").design
    weights = trained(design, 0.02)
    assert losses_to_perfect_noughts(design, chooser(design, weights, "learned"), 10) > 0
    assert losses_to_perfect_noughts(design, chooser(design, weights, "expert"), 6) == 0


def test_each_seat_plans_the_rest_of_an_action_that_all_choose_at_once(tmp_path):
    text = """
        actions:
          work: {gain: 2}
          venture: [gain: 0, either: {dawdle: nothing, strive: {gain: 5}}]
        flow: [at_once: [work, venture]]
        aim: points
    """
    design = design_of(text, tmp_path)
    scores = play(design, first_weights(1), ("learned",) * 2, 20).scores
    assert scores.tolist() == [[5, 5]] * 20


def test_it_weighs_a_die_by_all_its_sides(tmp_path):
    design = design_of(
        """
        aim: points
        actions:
          bank: {gain: 3}
          gamble: {gain: {times: [12, {divide: [{roll: 6}, 6]}]}}
          risk: {gain: {plus: [1, {roll: 6}]}}
        flow: [one_turn_each: [bank, gamble, risk]]
        """,
        tmp_path,
    )
    scores = play(design, trained(design, 0.05), ("learned", "learned"), 200).scores
    assert scores.max() == 7  # never the gamble, whose one good side a single world would show one time in six
    assert scores.mean() == pytest.approx(4.5, abs=0.3)


def test_the_last_to_answer_in_secret_knows_no_more_than_the_first(tmp_path):
    design = design_of(
        """
        counters: {shown: {per: player}}
        actions: {heads: {set: shown, to: 1}, tails: {set: shown, to: 2}}
        flow:
          - at_once: [heads, tails]
          - if: {is: [{shown: first_player}, {shown: {next_player: first_player}}]}
            then: {gain: 1, for: first_player}
            else: {gain: 1, for: {next_player: first_player}}
        """,
        tmp_path,
    )
    games = play(design, trained(design, 0.5), ("learned", "learned"), 1_000)
    assert games.won[:, 0].mean() == pytest.approx(0.5, abs=0.08)
    assert np.unique(games.fingerprints, return_counts=True)[1].min() > 100  # both mix their play


@pytest.mark.parametrize("bot", ["learned", "expert:1"])
@pytest.mark.parametrize(
    "turn", ["[{repeat: [one_of: [dither, concede]]}]", "[dither, concede]"], ids=["in a turn", "turn by turn"]
)
def test_a_player_who_must_lose_does_not_put_it_off_for_ever(tmp_path, bot, turn):
    design = design_of(
        f"""
        actions:
          dither: nothing
          concede: [{{lose: 5}}, end_game]
        flow: [take_turns: {turn}]
        """,
        tmp_path,
    )
    assert set(play(design, trained(design, 0.1), (bot, bot), 12).ending) == {Ending.FINISHED}


@pytest.mark.parametrize("name", [*shipped_games(), "buckleforest/expansion", "bosk/deep-lake"])
def test_every_game_is_learned_with_its_most_players_and_no_game_depends_on_those_before(name):
    design = load_pack(name).design
    players = design.players[-1]
    weights, bots = trained(design, 0.03, players), ("expert:1", *["learned"] * (players - 1))
    assert np.isfinite(weights.rows).all()
    together, alone = play(design, weights, bots, 2), play(design, weights, bots, 1, first=1)
    assert together.fingerprints[1] == alone.fingerprints[0]


def test_it_learns_who_is_winning_a_trick():
    design = load_pack("hearts").design
    games = play(design, trained(design, 1.5, 4), ("learned", "greedy") * 2, 200)
    assert games.scores[games.bots % 2 == 0].mean() < games.scores[games.bots % 2 == 1].mean() - 1.5


@pytest.mark.parametrize(
    ("ranks", "rule", "expected"),
    [
        ("1..6", "{gain: rank, if: {suit: red}}", {(suit, rank) for suit in (1, 2) for rank in range(1, 7)}),
        ("1..3", "{gain: rank, if: {suit: red}}", {(0, 0)}),
        ("1..6", "{gain: rank}", {(0, 0)}),
    ],
)
def test_suits_are_labels_that_rules_read_across_many_ranks(tmp_path, ranks, rule, expected):
    game = """
        cards: {pack: {one_for_each: {suit: [red, blue], rank: %s}}}
        zones: {row: {starts_with: cards}}
        actions: {take: [{choose: card, in: row}, %s]}
        flow: [one_turn_each: [take]]
    """
    rules = design_of(game % (ranks, rule), tmp_path).engine().rules
    assert {(kind.suit, kind.rank) for kind in rules.kinds[1 : rules.kind_count + 1]} == expected
