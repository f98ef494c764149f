"""A game that cannot be played, or goes past a limit, is answered with its line and what to do."""

import pytest

from tests.commands import workbench, write
from tests.yaml_games.playing import Table, design_of
from workbench.engine.outcome import Ending
from workbench.inputs.problems import InputError
from workbench.language.games import limits

WORK = "actions: {work: {gain: 1}, rest: nothing}\n"
TURNS = "flow: [one_turn_each: [work]]\n"


def test_all_mistakes_are_listed_together_each_with_its_line_and_fix(in_empty_folder):
    text = """
        name: Market
        players: 2
        counters:
          coins: {per: player, strat: 3}
        zones:
          deck: {seen_by: nobdy, starts_with: cards}
          stall: {per: player}
        cards:
          camel: {count: 2.5, cost: 1, on_paly: {gain: 1}}
        actions:
          work: {gain: {coin: 2}}
          buy:
            - {choose: card, in: dekc}
          sell: {mvoe: stall, to: deck}
        flow:
          - one_turn_each: [work, buy, sel]
        scoring:
          goods: {total: cots, in: stall}
    """
    fixes = {4: "`start`", 6: "`nobody`", 9: "`on_play`", 11: "`coins`", 13: "`deck`", 14: "`move`", 16: "`sell`"}
    with pytest.raises(InputError) as refused:
        design_of(text, in_empty_folder)
    for line, fix in (*fixes.items(), (9, "whole number"), (18, "`cost`")):
        assert any(each.place.line == line and fix in each.message for each in refused.value.problems), (line, fix)
    result = workbench("check", write("market.yaml", text))
    assert result.exit_code == 2
    assert all(f"market.yaml:{line}:" in result.stderr for line in fixes)


def refusal_of(text, folder):
    """By the checker or, failing that, in a game in which everyone makes their first move."""
    with pytest.raises(InputError) as refused:  # noqa: PT012
        game = Table(design_of(text, folder))
        while game.moves:
            game.play(game.moves[0])
    return refused.value.problems[0]


def many(count, pattern):
    return ", ".join(pattern.replace("#", str(number)) for number in range(count))


def doing(steps, nouns=""):
    return f"actions:\n  work: [gain: 1, {steps}]  # here\n{TURNS}{nouns}\n"


PILE = "zones: {pile: {starts_with: cards}, bin: {}}\ncards: {chip: {count: 40}}"
HEAP = "zones: {pile: {starts_with: cards}, bin: {}}\ncards: {chip: {one_for_each: {size: 1..40}}}"
TOO_DEAR = "actions: {buy: [pay: {coins: 1}, gain: 1]}\ncounters: {coins: {per: player}}\n"
WAGE = "numbers: {wage: 1}"

UNPLAYABLE = {
    "never asks": ("flow: [{gain: 1, for: first_player}]  # here", "never asks"),
    "turns never end": (WORK + "flow:\n  - take_turns: [work, rest]  # here", "Add `until:`"),
    "rounds never end": (WORK + "flow:\n  - {rounds: , do: {one_turn_each: [work]}}  # here", "Add `until:`"),
    "nobody can win": ("actions: {rest: nothing}\nflow: [one_turn_each: [rest]]  # here", "Add `scoring`"),
    "no way to beat it": (WORK + TURNS + "cooperative: yes  # here", "Add `won_if:`"),
    "too few roles": (WORK + TURNS + "roles: {thief: {}}  # here", "at least 2"),
    "silent loop": (doing("{repeat: , until: {points: 0}, do: nothing}"), "for ever"),
    "no move": (
        TOO_DEAR + "flow:\n  - one_turn_each: [buy]  # here",
        "`otherwise:`",
    ),
    "no move at once": (
        TOO_DEAR + "flow:\n  - at_once: [buy]  # here",
        "`otherwise:`",
    ),
    "endless triggers": (WORK + TURNS + "rules:\n  echo: {on_gain_points: {gain: 1}}  # here", "`once_a_turn`"),
    "endless action": (doing("one_of: [work]"), "leads back to itself"),
    "endless word": (doing("again", "words: {again: {do: again}}  # here"), "itself"),
    "number too large": (doing("{repeat: 40, do: {gain: points}}"), "1,000,000"),
}


@pytest.mark.parametrize("case", UNPLAYABLE)
def test_a_game_that_cannot_go_on_says_where_and_why(case, tmp_path):
    text, cause = UNPLAYABLE[case]
    problem = refusal_of(text, tmp_path)
    assert cause in problem.message
    assert "# here" in problem.place.line_text


def declaring(section, count, pattern):
    return f"{WORK}{TURNS}{section}: {{{many(count, pattern)}}}  # here\n"


def asking(count):
    words = f"words: {{ask: {{do: [{many(32, 'may: nothing')}]}}}}  # here"
    return doing(", ".join(filter(None, (many(count // 32, "ask"), many(count % 32, "may: nothing")))), words)


# Each is a game with so many of something. It is played at the limit, and refused just past it.
EXACT = {
    "MOST_KINDS": lambda n: declaring("cards", n, "c#: {}"),
    "MOST_PIECES": lambda n: doing(f"{{create: chip, in: bin, amount: {n - 40}}}", PILE),
    "MOST_SPACES": lambda n: declaring("zones", n, "z#: {}"),
    "MOST_COUNTERS": lambda n: declaring("counters", n, "c#: {}"),
    "MOST_OWN_COUNTERS": lambda n: declaring("counters", n, "c#: {per: card}"),
    "MOST_ACTIONS": lambda n: (
        f"actions: {{{many(n, 'a#: {gain: 1}')}}}  # here\nflow: [one_turn_each: [{many(n, 'a#')}]]"
    ),
    "MOST_SCORING_PARTS": lambda n: declaring("scoring", n, "s#: points"),
    "MOST_INVARIANTS": lambda n: declaring("invariants", n, "i#: {always: yes}"),
    "MOST_SEALED": lambda n: (
        f"{WORK}{HEAP}\nflow:\n  - at_once: [{{choose: card, in: pile, amount: {n}}}, gain: 1]  # here"
    ),
    "MOST_LASTING": lambda n: doing(
        f"{{repeat: {n}, do: {{lasting: {{add: 1, to: wage, for: you}}}}}}, gain: wage", WAGE
    ),
    "MOST_REMEMBERED": lambda n: doing(
        f"{many(n - 1, '{let: n#, be: 1}')}, lasting: {{add: {{plus: [{many(n - 1, 'n#')}]}}, to: wage, for: you}}",
        WAGE,
    ),
    "MOST_TO_COMBINE": lambda n: doing(
        f"{{choose: card, in: pile, where: {{size: {{at_most: {n}}}}}, amount: 2, as: pair}}, "
        "require: {total: size, over: pair, at_least: 4}",
        HEAP,
    ),
}


@pytest.mark.parametrize("name", EXACT)
@pytest.mark.slow
def test_a_stated_limit_can_be_reached_but_not_passed(name, tmp_path):
    limit = getattr(limits, name)
    game = Table(design_of(EXACT[name](limit), tmp_path))
    game.play(game.moves[0])
    problem = refusal_of(EXACT[name](limit + 1), tmp_path)
    assert f"{limit:,}" in problem.message
    assert "# here" in problem.place.line_text


# Limits on what the rules come to, which a designer cannot count exactly.
PAST = {
    "pieces at set-up": (
        WORK
        + TURNS
        + "zones: {pile: {starts_with: cards}}  # here\ncards: {a: {count: 1500}, b: {count: 501}}  # here",
        "2,000",
    ),
    "board": (WORK + TURNS + "boards: {town: {grid: 26x40}}  # here", "1,000"),
    "questions": (asking(limits.MOST_QUESTIONS + 1), f"{limits.MOST_QUESTIONS:,}"),
    "instructions": (
        doing(
            many(12, "lot"),
            f"words: {{lot: {{do: [{many(200, 'deal: 1')}]}}}}  # here\n" + "zones: {deck: {}, hand: {per: player}}",
        ),
        "too long",
    ),
    "data": (
        doing("gain: {distance: a1, of: b2}", "boards: {town: {grid: 26x38}}  # here"),
        "fewer spaces",
    ),
    "stack": (
        doing(
            ", ".join(f"{{let: n{n}, be: {{every: card}}}}" for n in range(10)),
            "zones: {pile: {starts_with: cards}}\ncards: {a: {count: 2000}}",
        ),
        "lists",
    ),
    "steps": (doing("{repeat: 5000, do: {repeat: 5000, do: {gain: 0}}}"), f"{limits.STEP_BUDGET:,}"),
    "options": (doing("{choose: number, from: 1, to: 3001}"), "3,000"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", PAST)
def test_a_game_that_is_too_large_is_told_so(case, tmp_path):
    text, cause = PAST[case]
    problem = refusal_of(text, tmp_path)
    assert cause in problem.message
    assert "# here" in problem.place.line_text


@pytest.mark.parametrize(
    ("flow", "decisions"),
    [
        ("{take_turns: [rest], until: {any: player, where: {points: 1}}}", 30),
        ("one_turn_each: [rest], {take_turns: [gain: 0], until: no}", 2),
        ("one_turn_each: [{repeat: , until: {points: 1}, do: {one_of: [rest]}}]", limits.MOST_DECISIONS_IN_A_TURN),
    ],
)
def test_a_game_that_asks_for_ever_is_cut_off(table, flow, decisions):
    game = table(f"{WORK}flow: [{flow}]\nturn_limit: 30")
    game.play(*["rest"] * decisions)
    assert game.ending == Ending.CAPPED


@pytest.mark.parametrize(("choices", "limit"), [(401, ""), (1_200, "turn_limit: 1500")])
@pytest.mark.slow
def test_a_long_turn_that_ends_is_played(table, choices, limit):
    game = table(f"{WORK}flow: [one_turn_each: [{{repeat: {choices}, do: {{one_of: [rest]}}}}]]\n{limit}")
    game.play(*["rest"] * choices * 2)
    assert game.ending == Ending.FINISHED


def test_a_playtest_that_meets_a_turn_with_no_move_says_how_to_see_it_again(in_empty_folder):
    game = write("stuck.yaml", UNPLAYABLE["no move"][0] + "\nname: Stuck\nplayers: 2")
    result = workbench("playtest", game, "--games", 10, "--bots", "random")
    assert result.exit_code == 2
    assert "stuck.yaml:4:" in result.stderr
    assert "plays again" in result.stderr


@pytest.mark.parametrize("cost", ["3 gold", "$3", "30%"])
def test_a_number_with_a_unit_is_refused_and_not_taken_for_a_name(cost, tmp_path):
    with pytest.raises(InputError, match="whole number"):
        design_of(
            f"cards: {{mill: {{cost: {cost}}}}}\nscoring: {{all: {{total: cost, over: cards}}}}\n{WORK}{TURNS}",
            tmp_path,
        )
