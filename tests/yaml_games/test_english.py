"""What `explain` says of a game in YAML."""

import re

import pytest

from tests.commands import ROOT, workbench, workbench_json
from tests.yaml_games.playing import design_of
from workbench.engine.packs import load_pack
from workbench.language.games.english import GameWording, amount_of, inline, text_in_english

NOT_ENGLISH = re.compile(r"[{}\[\]\x00-\x08]|None|\w_\w|  | [,.;:]|\(\)|\.\.|\b(\w+) \1\b|(?<!after )\byou (is|has)\b")
SHIPPED = [
    path.parent.name for path in sorted(ROOT.glob("content/*/pack.yaml")) if "\nflow:" in path.read_text("utf-8")
]
GAME = """
players: 2-4
numbers: {wage: 2}
counters:
  coins: {per: player}
  broken: {start: no, name: hearts are broken}
  mayor: {holds: player}
zones:
  deck: {seen_by: nobody, starts_with: cards}
  hand: {per: player, seen_by: owner}
  stall: {per: player, in_play: yes}
  bag: {starts_with: {pawn: {2: 5, 3-4: 4}}}
boards: {town: {grid: 3x2, spaces: {a1: {size: 2}}}}
cards:
  crown: {cost: 5, suit: hearts}
  gem: {count: 5, cost: 1, suit: spades, tags: shiny, always: {add: 1, to: wage}}
tokens: {pawn: {}}
triggers: {raid: {text: "{player} loses a raid"}}
words:
  fine: {takes: [who], text: "{who} loses {who}'s coins", do: {set: coins, to: 0, for: who}}
  idle: {means: {any_of: [broken, rich]}}
  rich: {text: you are rich, means: {coins: {at_least: 6}}}
scoring: {wealth: coins}
tie_breaks: [least: {count: hand}]
flow: [deal: 2, one_turn_each: [go]]
"""


def rulebook_of(design):
    return [line for chapter in design.describe().rulebook for _, line in chapter.lines]


@pytest.mark.parametrize(
    ("steps", "english"),
    [
        ("move: {first: deck}, to: hand", "move the top card in the deck to your hand"),
        ("move: bag, to: a1", "move each token in the bag to a1"),
        ("move: [bag, deck], to: hand", "move each token in the bag and each card in the deck to your hand"),
        ("reveal: [hand, deck]", "show each card in your hand and the deck to everyone"),
        ("set: mayor, to: {owner: crown}", "the Crown's owner becomes the mayor"),
        ("gain: 1, if: {not: broken}", "if hearts are not broken, gain 1 point"),
        ("gain: 1, if: {not: rich}", "if you are not rich, gain 1 point"),
        ("gain: 1, if: {not: {coins: {at_most: 1}}}", "if you have more than 1 coin, gain 1 point"),
        ("eliminate: {every: player, where: {coins: 0}}", "each player who has no coins is out of the game"),
        ("gain: {wage: next_player}", "gain points equal to the wage of the player after you"),
        ("gain: {times: [2, {plus: [coins, 1]}]}", "gain points equal to 2 times (your coins plus 1)"),
        (
            "gain: {if: broken, then: 1, else: {if: {empty: hand}, then: 2, else: 3}}",
            "gain points equal to 1 if hearts are broken, or else 2 if your hand is empty, or else 3",
        ),
        (
            "gain: {total: {count: hand}, over: players}",
            "gain points equal to the total, over all players, of the number of cards in that player's hand",
        ),
        ("choose: space, where: {not: held_by}", "choose a space that does not hold a piece of yours"),
        ("choose: card, in: hand, up_to: 1", "choose up to 1 card in your hand"),
        (
            "choose: player, where: other, most: coins, as: victim",
            "choose the victim: another player with the most coins",
        ),
        (
            "destroy: {first: card, in: hand, prefer: shiny}",
            "remove the first card in your hand (if possible, one that is a shiny card) from the game",
        ),
        (
            "go_next: {first: player, where: other}",
            "the first other player (counting from the active player) goes next",
        ),
        (
            "if: broken, then: {gain: 1, if: {empty: hand}}, else: {gain: 2}",
            "if hearts are broken, (if your hand is empty, gain 1 point); otherwise, gain 2 points",
        ),
        (
            "may: [{gain: 1, if: broken}, draw: 1]",
            "if you wish, (if hearts are broken, gain 1 point), then draw 1 card from the deck to your hand",
        ),
        (
            "go_next: {leader_in: {count: pawn, in: town, where: yours}}",
            "the sole leader in the number of Pawn tokens on the town that are theirs goes next",
        ),
        (
            "each: card, in: hand, do: {gain: {count: gem, in: hand, where: other}}",
            "for each card in your hand, gain points equal to the number of other Gem cards in your hand",
        ),
        (
            "gain: 1, if: [idle, {empty: hand}]",
            "if (hearts are broken or you are rich) and your hand is empty, gain 1 point",
        ),
        ("fine: you", "you lose your coins"),
        ("fine: mayor", "the mayor loses the mayor's coins"),
        ("gain: 1, if: {remainder: [{plus: [coins, 1]}, 2], is: 0}", "if (your coins plus 1) is even, gain 1 point"),
        (
            "set: broken, to: rich",
            "if you are rich, from now on, hearts are broken; otherwise, from now on, hearts are not broken",
        ),
        (
            "choose: card, in: hand, as: best, where: {any: card, in: deck, where: {same: cost, as: best}}",
            "choose the best card: a card in your hand for which there is at least one card in the deck whose cost is "
            "the best card's cost",
        ),
        ("lasting: {add: -1, to: wage}", "until the end of this turn, your wage is 1 lower"),
    ],
)
def test_a_step_reads(steps, english, tmp_path):
    book = design_of(f"{GAME}actions: {{go: [{{{steps}}}]}}", tmp_path).book
    assert inline(book.actions["go"].body, GameWording.of(book)) == english


def test_a_zone_that_can_be_sent_other_pieces_holds_pieces(tmp_path):
    steps = "[{choose: token, in: bag}, {move: that_token, to: stall}, {draw: 1, to: stall}, {draw: 1, from: stall}]"
    assert "Draw 1 piece from your stall to your hand." in rulebook_of(
        design_of(f"{GAME}actions: {{go: {steps}}}", tmp_path)
    )


def test_a_games_own_event_agrees_with_you(tmp_path):
    book = design_of(f"{GAME}actions: {{go: [trigger: raid]}}\nrules: {{pity: {{on_raid: [gain: 1]}}}}", tmp_path).book
    (text,) = book.texts[book.game.rules[0]]
    assert text_in_english(text, GameWording.of(book)) == "When you lose a raid: gain 1 point."


def test_the_rulebook_has_the_set_up_the_ending_and_what_words_stand_for(tmp_path):
    assert set(rulebook_of(design_of(GAME + "actions: {go: [require: rich]}", tmp_path))) >= {
        "Deck: starts with all 6 cards, shuffled. Nobody sees into it.",
        "Bag: starts with Pawn tokens (5 with 2 players and 4 with 3 or 4).",
        "Town: a grid of 6 squares, in 3 columns and 2 rows.",
        "a1 holds at most 2.",
        "Coins: a number that starts at 0.",
        "Your score is your coins.",
        "In a tie, compare the number of cards in your hand: the lowest wins.",
        "“You are rich” means you have at least 6 coins.",
    }


def test_a_long_word_with_no_text_goes_by_its_name_and_is_spelt_out_once(tmp_path):
    word = f"words:\n  toil: {{do: [{'{gain: {plus: [coins, wage]}}, ' * 9}]}}"
    lines = rulebook_of(design_of(GAME.replace("words:", word) + "actions: {go: [toil, toil]}", tmp_path))
    assert (lines.count("Carry out “toil”."), lines.count("“toil” means:")) == (2, 1)


def test_turns_start_from_the_first_player_unless_they_are_within_a_turn(tmp_path):
    flow = "flow: [{one_turn_each: [go], counted: no}, one_turn_each: [one_turn_each: [go]]]"
    lines = rulebook_of(design_of(re.sub("flow: .*", flow, GAME) + "actions: {go: nothing}", tmp_path))
    assert re.findall(r"starting with the (\w+)", " ".join(lines)) == ["first", "first", "active"]


def test_each_preference_is_said_once_with_its_cases_on_lines_of_their_own():
    lines = rulebook_of(load_pack("hearts").design)
    assert lines.count("Otherwise, if the round number is 1, that card is the 2C.") == 1
    assert sum("the led suit" in line for line in lines) == 2


@pytest.mark.parametrize(
    ("noun", "one"),
    [("coins", "coin"), ("berries", "berry"), ("torches", "torch"), ("lives", "life"), ("bonus", "bonus")],
)
def test_one_of_something_is_singular(noun, one):
    assert amount_of("1", noun) == f"1 {one}"


@pytest.mark.parametrize("name", SHIPPED)
def test_each_shipped_game_reads_as_sentences(name):
    explained = workbench_json("explain", name)
    lines = [line["text"] for chapter in explained["rulebook"] for line in chapter["lines"]]
    lines += [each["text"] for each in explained["components"] if each["text"]]
    assert [line for line in lines if NOT_ENGLISH.search(line) or not line.endswith((".", ":"))] == []


def test_the_rules_are_told_in_the_order_of_play():
    page = workbench("explain", "pig").stdout
    assert page.index("How it is played") < page.index("Who wins")
