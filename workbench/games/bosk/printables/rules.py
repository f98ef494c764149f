"""The rules as the kernels play them, with a pack's numbers and rulings worked in."""

from workbench.engine.printables import Chapter, Passage, Table, bullet, exceptions, span, steps, words_used
from workbench.engine.story import counted, listed
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.printables.components import squirrels_each, texts_in_play
from workbench.games.bosk.schema import ANY_TREE, Payout

_UNPAID = "Only players with some strength there count. After a tie for first, nobody is second."
_WINDS = ("As chosen", "A quarter turn clockwise", "The opposite way", "A quarter turn anticlockwise")

# Each is printed only if some text in play uses its word.
_TERMS = (
    (
        "leaf_cost",
        "Cost in leaves.",
        "A step normally costs 1, the leaf that is laid, and never less. Throw away the rest of a higher cost, as "
        "well as any for covering.",
    ),
    ("summer_value", "Summer value.", "What a tree adds to its trails. Its printed value decides when it sheds."),
    ("most_leaves", "Most leaves.", "No tile takes more than this for the tree, counting those then thrown away."),
    ("tile_number", "The number of a tile.", "Changing it changes who leads, but not how many leaves it takes."),
    ("allows_leaves", "No path may enter.", "This stops leaves, but not a squirrel."),
    ("allows_covering", "May not cover.", "This stops leaves, but not a squirrel."),
    (
        "lay",
        "A text lays a leaf.",
        "It comes from the supply, costs nothing, is no part of a path and sets off no text. Only a squirrel stops it.",
    ),
    ("clear", "Return the leaves.", "The whole pile goes back, unless a squirrel is on it."),
    ("take_leaves", "The path gets more leaves.", "They come from the supply. This does nothing for a squirrel."),
    ("once_a_turn", "Once a turn.", "For all copies of that component together."),
    ("adjacent", "Next to.", "Sharing a side."),
    ("touches", "Touch.", "A tree touches the four squares round its crossing, even after it is removed."),
    ("lose", "Lose points.", "A score can fall below 0."),
)


def summary(pieces: Pieces) -> str:
    return (
        f"For {span(sorted(pieces.grids))} players. Plant trees in spring and score their trails in summer. Shed "
        "their leaves on the autumn wind, and score the ground that they cover in winter. The most points wins."
    )


def chapters(pieces: Pieces) -> tuple[Chapter, ...]:
    return (
        Chapter("Setting up", _set_up(pieces)),
        Chapter("Spring", _spring()),
        Chapter("Summer", _summer(pieces)),
        Chapter("Autumn", _autumn(pieces)),
        Chapter("Shedding a tree", _shedding(pieces)),
        Chapter("Who leads", _leading(pieces)),
        Chapter("Winter", _winter(pieces)),
        Chapter("Reading the texts", _texts(pieces)),
    )


def _but(pieces: Pieces, *properties: str) -> str:
    return exceptions(texts_in_play(pieces), *properties)


def _set_up(pieces: Pieces) -> tuple[Passage, ...]:
    own = [
        counted(len(pieces.own_trees), "tree"),
        counted(len(pieces.own_tiles), "tile"),
        *([counted(squirrels, "squirrel")] if (squirrels := squirrels_each(pieces)) else []),
        f"a supply of {counted(pieces.content.autumn.leaves, 'leaf', 'leaves')}",
    ]
    return steps(
        "Lay out the map for your number of players, with the two tracks and the reminder cards beside it.",
        f"Each player takes the pieces with one symbol: {listed(own)}. Nothing is hidden, so keep them all in view. "
        "Put your marker on 0 on the score track.",
        "Choose who starts: that is seat 1, who takes the leader marker. The seats go clockwise.",
    )


def _spring() -> tuple[Passage, ...]:
    return (
        Passage(
            "From seat 1, take turns to plant any one of your trees on a free crossing, until all are planted. The "
            "crossings are the dots where four squares meet."
        ),
    )


def _payouts(heading: str, payout: Payout) -> Table:
    rows = (
        ("Alone: the only player there", payout.alone),
        ("First: the one strongest", payout.first),
        ("Tied first: each of the strongest", payout.tied_first),
        ("Second, behind one first", payout.second),
        ("Tied second, behind one first: each", payout.tied_second),
    )
    return Table((heading, "Points"), tuple((who, f"{points:,}") for who, points in rows))


def _summer(pieces: Pieces) -> tuple[Passage | Table, ...]:
    return (
        Passage(
            "Every inner grid line, from edge to edge, is a trail, so each tree stands on two. Your strength on a "
            f"trail is the total value of your trees on it. Score every trail. {_UNPAID}" + _but(pieces, "summer_value")
        ),
        _payouts("On each trail", pieces.content.payouts.summer),
    )


def _autumn(pieces: Pieces) -> tuple[Passage | Table, ...]:
    autumn = pieces.content.autumn
    rounds = tuple(
        (str(number), "Any" if value == ANY_TREE else f"Value {value}", _WINDS[turns])
        for number, (value, turns) in enumerate(zip(autumn.trees, autumn.winds, strict=True), start=1)
    )
    return (
        Passage(
            "The player with the fewest points becomes the leader (for a tie, see “Who leads”), and chooses a wind: "
            "towards the north, east, south or west. Put the wind marker on that row of the wind track, and move it "
            "along for each round."
        ),
        Passage(f"Autumn has {counted(len(rounds), 'round')}. In each, every player sheds one tree, the leader first."),
        Table(("Round", "Tree", "Wind, from the chosen one"), rounds),
    )


def _shedding(pieces: Pieces) -> tuple[Passage, ...]:
    content, has_squirrels = pieces.content, squirrels_each(pieces) > 0
    cost = {"whole_pile": "every leaf in the pile", "rival_leaves": "every leaf in the pile that is not yours"}
    length = {
        "forced": "The path must go on for as long as you have leaves in hand and some next square can be entered.",
        "free": "You must lay the first leaf if you can. After any leaf, you may stop.",
    }
    squirrel = bullet(
        "A squirrel tile",
        "lays no leaves. Put your squirrel on any square that a path could reach in at most "
        f"{counted(content.autumn.squirrel_reach, 'step')}, on top of any leaves. It passes over everything and pays "
        "nothing, and must land if it can. No leaf or other squirrel can ever enter its square."
        + _but(pieces, "reach", "allows_squirrels", "places_squirrel"),
    )
    return (
        *steps(
            "Pick one of your standing trees, of the value that the round calls for. If you have none, pick any.",
            "Play one of your unused tiles.",
            f"Lay a path of leaves{', or your squirrel' if has_squirrels else ''}.",
            "Remove the tree. Both tree and tile are spent, even if nothing could be laid.",
        ),
        bullet(
            "A path",
            "starts on one of the two squares that touch the tree on its downwind side. Each step goes one square "
            "further downwind, straight or diagonally, within the map. Trees never block it."
            + _but(pieces, "allows_leaves"),
        ),
        bullet(
            "Leaves.",
            "Take as many into your hand as the tile's number, or all of your supply if that is fewer. Lay one on "
            f"each square of the path, on top of any there. {length[content.ruling('path_length')]}"
            + _but(pieces, "leaves", "most_leaves", "leaf_cost"),
        ),
        bullet(
            "Covering.",
            "If a rival's leaf is on top, first throw away one leaf from your hand for "
            f"{cost[content.ruling('cover_cost')]}. You can enter only if that leaves you one to lay. A pile with "
            "your own leaf on top costs nothing extra. Leaves thrown away or left over go back to your supply."
            + _but(pieces, "allows_covering"),
        ),
        *([squirrel] if has_squirrels else []),
    )


def _leading(pieces: Pieces) -> tuple[Passage, ...]:
    order = {
        "clockwise": "The others follow clockwise, in every round.",
        "by_tile": "The others follow in rising order of their tiles. Only the first round goes clockwise.",
    }[pieces.content.ruling("round_order")]
    tie = {
        "passes": "Tied players rank clockwise, starting after the present leader, who comes last.",
        "keeps": "Tied players rank clockwise, starting with the present leader, who comes first.",
    }[pieces.content.ruling("tied_leader")]
    return (
        Passage(
            f"Whoever played the tile with the lowest number takes the leader marker, and leads the next round. {order}"
            + _but(pieces, "tile_number")
        ),
        Passage(f"{tie} After summer, the present leader is seat 1.", "Ties."),
    )


def _winter(pieces: Pieces) -> tuple[Passage | Table, ...]:
    on_top = "leaf or squirrel" if squirrels_each(pieces) else "leaf"
    return (
        Passage(
            f"Your strength in a terrain is the number of its squares, joined or not, with your {on_top} on top. "
            f"Score every terrain. {_UNPAID}" + _but(pieces, "strength", "wins", "payout")
        ),
        _payouts("In each terrain", pieces.content.payouts.winter),
        Passage("A tie goes to whoever played earlier in the last round.", "The most points wins."),
    )


def _texts(pieces: Pieces) -> tuple[Passage, ...]:
    in_play = texts_in_play(pieces)
    if not any(piece.effects for piece in in_play):
        return ()
    words = words_used(in_play)
    return (
        Passage(
            "On a tree or a tile, “you” is its owner. “Always” means from the start of the game to its end. Where "
            "numbers are changed, set them first, then add, then multiply.",
            "A text overrides these rules.",
        ),
        Passage(
            "Texts that share a moment run in this order: terrains, trees, tiles, then the rules that apply "
            "everywhere. On a step, pay for the leaf and lay it; then follow texts for laying it, then for covering.",
            "Order.",
        ),
        *(Passage(meaning, term) for word, term, meaning in _TERMS if word in words),
    )
