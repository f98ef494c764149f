"""What each word of the library comes to, in small games with results that were worked out from its description."""

import pytest

NOUNS = """
players: 3
cards:
  pack: {one_for_each: {rank: {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6}, suit: {R: red, B: blue, G: green}}}
tokens:
  pawn: {per: player}
counters:
  coins: {per: player, start: 5}
zones:
  deck: {starts_with: cards}
  hand: {per: player}
  stall: {per: player}
  trick: {}
  discard: {}
boards:
  town: {grid: 4x4}
  road: {track: 5}
flow:
"""


@pytest.fixture
def after(table):
    """The game once some steps are over, or at their first question."""

    def run(*steps):
        steps = (*steps, "{each: player, do: {may: {gain: 1}}}")
        return table(NOUNS + "".join(f"  - {step}\n" for step in steps))

    return run


def by(seat, *steps):
    return f"{{each: player, where: {{seat: {seat}}}, do: [{', '.join(steps)}]}}"


def put(cards, zone):
    return ", ".join(f"{{move: {{first: {card}}}, to: {zone}}}" for card in cards.split())


def coins(*amounts):
    return [by(seat, f"{{set: coins, to: {amount}}}") for seat, amount in enumerate(amounts, 1)]


def test_deal_goes_a_card_at_a_time_until_the_deck_runs_out(after):
    deck = after().zone("deck")
    assert after("deal: 2").zone("hand") == [deck[seat:6:3] for seat in range(3)]
    assert list(map(len, after("{draw: 1, to: discard}", "deal: 9").zone("hand"))) == [6, 6, 5]


@pytest.mark.parametrize(("held", "then"), [(1, 3), (3, 3), (5, 5)])
def test_draw_up_to(after, held, then):
    assert len(after(by(1, f"draw: {held}", "draw_up_to: 3")).zone("hand")[0]) == then


def test_discard_down_to(after):
    game = after(by(1, put("1R 2R 3R", "hand"), "discard_down_to: 1"))
    while len(game.zone("discard")) < 2:
        game.play(next(move for move in game.moves if "2R" not in move))
    assert game.zone("hand")[0] == ["2R"]
    assert after(by(1, put("1R", "hand"), "discard_down_to: 2")).moves == ["yes", "no"]


@pytest.mark.parametrize(("amount", "left"), [(2, [7, 3, 5]), (9, [10, 0, 5]), (0, [5, 5, 5])])
def test_steal_takes_no_more_than_there_is(after, amount, left):
    assert after(by(1, f"{{steal: {amount}, of: coins, from: next_player}}")).counter("coins") == left


@pytest.mark.parametrize(("led", "playable"), [("", "1R 2R 1B"), ("6R", "1R 2R"), ("6G", "1R 2R 1B")])
def test_follows(after, led, playable):
    laid = filter(None, (put("1R 2R 1B", "hand"), put(led, "trick")))
    game = after(by(1, *laid, "discard: {choose: card, in: hand, prefer: {follows: trick}}"))
    assert [move.split()[-1] for move in game.moves] == playable.split()


@pytest.mark.parametrize(
    ("cards", "trump", "scores"),
    [
        ("2R 5R 6B", "none", [0, 1, 0]),
        ("2R 5G 6B", "none", [1, 0, 0]),
        ("6R 2B 1B", "blue", [0, 1, 0]),
        ("2R 6G 3R", "blue", [0, 0, 1]),
    ],
)
def test_trick_winner(after, cards, trump, scores):
    played = [by(seat, put(card, "hand"), put(card, "trick")) for seat, card in enumerate(cards.split(), 1)]
    assert after(*played, f"{{gain: 1, for: {{trick_winner: trick, trump: {trump}}}}}").scores == scores


@pytest.mark.parametrize(("held", "scores"), [((1, 3, 2), [0, 1, 0]), ((3, 3, 2), [0, 0, 0]), ((0, 0, 0), [0, 0, 0])])
def test_leader_in(after, held, scores):
    assert after(*coins(*held), "{gain: 1, for: {leader_in: coins}}").scores == scores


@pytest.mark.parametrize(
    ("held", "scores"),
    [
        ((1, 3, 2), [0, 6, 3]),
        ((3, 3, 2), [4, 4, 0]),
        ((3, 1, 1), [6, 1, 1]),
        ((2, 2, 2), [3, 3, 3]),
        ((0, 2, 0), [0, 6, 0]),
    ],
)
def test_majority(after, held, scores):
    assert after(*coins(*held), "{each: player, do: {gain: {majority: coins, pays: [6, 3]}}}").scores == scores


@pytest.mark.parametrize(
    ("word", "cards", "number"),
    [
        ("sets_of: [red, blue]", "1R 2R 3R 1B 2B 1G", 2),
        ("sets_of: [red, blue, green]", "1R 2R 1B", 0),
        ("most_alike: rank", "1R 2R 2B 2G 3G", 3),
        ("most_alike: suit", "1R 2R 2B", 2),
        ("most_alike: suit", "", 0),
        ("longest_run: rank", "6R 1R 4B 5G 2G", 3),
        ("longest_run: rank", "2R 2B 3R 3B", 2),
        ("longest_run: rank", "1R 3R 5R", 1),
        ("longest_run: rank", "", 0),
    ],
)
def test_sets_and_runs(after, word, cards, number):
    steps = filter(None, (put(cards, "hand"), f"gain: {{{word}, in: hand}}"))
    assert after(by(2, put("6G 4R", "hand")), by(1, *steps)).scores[0] == number


def pawns(seat, spaces):
    return by(seat, *(f"{{create: pawn, in: {space}}}" for space in spaces.split()))


def test_yours_and_held_by(after):
    laid = pawns(1, "a1 a1 b2"), pawns(2, "b2")
    assert after(*laid, "{each: player, do: {gain: {count: pawn, in: town, where: yours}}}").scores == [3, 1, 0]
    assert after(*laid, "{each: player, do: {gain: {count: town, where: {held_by: you}}}}").scores == [2, 1, 0]


def test_a_majority_counts_each_players_own_pieces(after):
    laid, own = (pawns(1, "a1"), pawns(2, "a1 a1")), "{count: pawn, in: a1, where: yours}"
    assert after(*laid, f"{{each: player, do: {{gain: {{majority: {own}, pays: [6, 3]}}}}}}").scores == [3, 6, 0]
    assert after(*laid, by(3, f"{{gain: 1, for: {{leader_in: {own}}}}}")).scores == [0, 1, 0]


@pytest.mark.parametrize(
    ("mine", "length"), [("b2", 1), ("a2 b2 c2 d2", 4), ("b1 b2 b4", 2), ("a1 b2 d4", 2), ("a3 b2 c1", 3)]
)
def test_in_a_row_stops_at_a_gap_or_a_rival(after, mine, length):
    assert after(pawns(2, "c3"), pawns(1, mine), by(1, "gain: {in_a_row: b2}")).scores[0] == length


@pytest.mark.parametrize(("paces", "column"), [(0, 2), (2, 4), (9, 5), (-1, 1), (-9, 1)])
def test_advance_stops_at_the_ends(after, paces, column):
    steps = "{create: pawn, in: {space_at: road, column: 2}}", f"{{advance: {{first: pawn, in: road}}, by: {paces}}}"
    assert after(by(1, *steps, "gain: {column: {location: {first: pawn, in: road}}}")).scores[0] == column


def test_auction(after):
    game = after("{auction: coins, then: {gain: {times: [that_number, 10]}}}")
    assert game.moves == ["bid 1", "bid 2", "bid 3", "bid 4", "bid 5", "pass"]
    game.play("bid 1", "bid 3")
    assert (game.to_move, game.moves) == (3, ["bid 4", "bid 5", "pass"])
    game.play("pass", "bid 4")
    assert game.to_move == 2
    game.play("pass")
    assert (game.counter("coins"), game.scores) == ([1, 5, 5], [40, 0, 0])


def test_an_auction_with_no_bid_sells_nothing(after):
    game = after("{auction: coins, least: 5, then: {gain: 1}}")
    assert game.moves == ["bid 5", "pass"]
    game.play("pass", "pass", "pass")
    assert (game.counter("coins"), game.scores, game.moves) == ([5, 5, 5], [0, 0, 0], ["yes", "no"])


def test_the_winner_of_an_auction_is_you_in_its_steps(after):
    game = after("{auction: coins, then: [{set: first_player, to: you}, {gain: 7, for: first_player}]}")
    assert game.play("pass", "bid 1", "pass").scores == [0, 7, 0]


def test_an_auction_within_a_turn_leaves_the_order_of_turns_alone(after):
    game = after("one_turn_each: [{may: {auction: coins, then: {gain: 1}}}]")
    game.play("yes", "pass", "pass", "bid 1")
    assert (game.scores, game.to_move) == ([0, 0, 1], 2)


@pytest.mark.parametrize(("bids", "left"), [((1, 4, 2), [5, 1, 5]), ((1, 3, 3), [5, 2, 5]), ((0, 0, 0), [5, 5, 5])])
def test_sealed_auction(after, bids, left):
    game = after("{sealed_auction: coins, then: {gain: 1}}")
    for bid in bids:
        game.play(game.moves[bid])
    assert game.counter("coins") == left
    assert game.scores.index(1) == bids.index(max(bids))


@pytest.mark.parametrize(("way", "seconds"), [("left", ["2G", "2R", "2B"]), ("right", ["2B", "2G", "2R"])])
def test_pick_and_pass(after, way, seconds):
    hands = [by(seat, put(f"1{suit} 2{suit}", "hand")) for seat, suit in enumerate("RBG", 1)]
    game = after(*hands, f"{{pick_and_pass: hand, to: stall, way: {way}}}")
    while any(game.zone("hand")):
        game.play(game.moves[0])
    assert game.zone("stall") == [[f"1{suit}", second] for suit, second in zip("RBG", seconds, strict=True)]
