"""Tells a game of Bosk, in which nothing is hidden. Each watcher has the name of the kernel that it stands in for."""

from collections.abc import Sequence
from typing import Any

from workbench.engine.compiled.plain import Watchers
from workbench.engine.kernels import contract
from workbench.engine.narration import Narrator, Offer, Run
from workbench.engine.story import Scene, Span, listed
from workbench.games.bosk.kernels import autumn, modifiers, rounds, scoring, spring, turn, verbs
from workbench.games.bosk.kernels.records import Position, Rules, Step
from workbench.games.bosk.language.nouns import Layer, Wind
from workbench.games.bosk.language.vocabulary import VOCABULARY
from workbench.games.bosk.limits import MOST_TILES, MOST_TREES
from workbench.games.bosk.maps import square_name
from workbench.games.bosk.pieces import Pieces
from workbench.games.bosk.referee import prompts, scenes, seasons
from workbench.games.bosk.referee.scenes import leaves, seat_name
from workbench.inputs.looks import Look, look_of
from workbench.language.records import NONE


class BoskNarrator(Narrator):
    vocabulary = VOCABULARY
    has_secrets = False
    standing_layers = len(Layer)

    def __init__(self, pieces: Pieces, position: Position, rules: Rules, viewer: int | None) -> None:
        super().__init__(position, rules, viewer, pieces.components)
        self.pieces = pieces
        self._marked: Scene = {}  # what this step's picture points out
        self._news: list[str] = []  # for the start of the next turn
        self._placings: list[tuple[int, int]] = []  # each seat's in turn, for each trail or terrain being scored

    def watchers(self) -> Watchers:
        return {
            **super().watchers(),
            contract.set_up: self._set_up,
            modifiers.restore_properties: self.renew_modifiers,
            turn._pass_turn: self._pass_turn,
            turn.choose_wind: self._choose_wind,
            spring.plant: self._plant,
            rounds.order_first_round: self._order_first_round,
            rounds.begin_round: self._begin_round,
            autumn.take_for_tile: self._take_for_tile,
            autumn.take_leaves: self._take_leaves,
            autumn.lay_leaf: self._lay_leaf,
            autumn.land_squirrel: self._land_squirrel,
            autumn.remove_tree: self._remove_tree,
            scoring.score_summer: self._score_summer,
            scoring.score_winter: self._score_winter,
            scoring.placing_of: self._placing_of,
            verbs.gain: self._gain,
            verbs.lay: self._lay,
            verbs.clear: self._clear,
        }

    def player(self, seat: int) -> str:
        return seat_name(seat)

    def scores(self) -> list[int]:
        return [self.position.players[seat].points for seat in self.seats]

    def scene(self) -> Scene:
        return scenes.scene(self.pieces, self.position) | self._marked

    def scenery(self) -> Scene:
        return scenes.scenery(self.pieces, self.position)

    def picture(self) -> list[list[Span]]:
        return scenes.picture(self.pieces, self.position, self.viewer)

    def as_data(self) -> dict[str, Any]:
        return scenes.as_data(self.pieces, self.position)

    def question(self) -> str:
        is_asked = self.position.machine.question.is_open
        return self.effect_question() if is_asked else prompts.question(self.pieces, self.position)

    def choices(self, options: dict[str, int]) -> dict[str, str]:
        return prompts.choices(self.pieces, self.position, options)

    def why_not(self, name: str) -> str:
        return prompts.why_not(self.pieces, self.position, self.rules, name)

    def looks(self) -> dict[str, Look]:
        return {f"terrain {at}": look for at, each in enumerate(self.pieces.terrains) if (look := look_of(each.spec))}

    def offers(self, options: dict[str, int]) -> dict[str, Offer]:
        return prompts.offers(self.pieces, self.position, options)

    def refusal(self, spots: Sequence[str]) -> str:
        return prompts.refusal(self.pieces, self.position, self.rules, spots[-1])

    def tie_break(self) -> str:
        return "The tie goes to whoever played earlier in the last round."

    def begin_step(self, title: str, seat: int | None = None) -> None:
        super().begin_step(title, seat)
        self._marked = {}

    @property
    def needs_picture(self) -> bool:
        return self.position.step not in (Step.PICK_CROSSING, Step.PICK_TILE)

    @property
    def _active(self) -> str:
        return seat_name(self.position.status.active)

    def _set_up(self, run: Run, position: Position, rules: Rules, seating: Any) -> None:
        grid = self.pieces.grids[seating.players]
        self.say(f"The map is {len(grid[0])} squares by {len(grid)}.")
        self.say(f"Each player has {rules.tree_count} trees, {rules.tile_count} tiles and {leaves(rules.leaves)}.")
        run(position, rules, seating)
        self.begin_turn()

    def _pass_turn(self, run: Run, *arguments: Any) -> None:
        self.hold_scene()
        run(*arguments)
        self.begin_turn()
        while self._news:
            self.say(self._news.pop(0))

    def _plant(self, run: Run, position: Position, rules: Rules, crossing: int) -> None:
        run(position, rules, crossing)
        self._marked = {"tree": position.tree, "from": crossing}
        self.say(f"{self._active} plants their {self._tree_name()} at {square_name(crossing)}.")

    def _tree_name(self) -> str:
        return self.pieces.own_trees[int(self.position.tree) % MOST_TREES].name

    def _choose_wind(self, run: Run, position: Position, rules: Rules, wind: int) -> None:
        self.say(f"{self._active} sets the wind blowing {Wind(wind).name.lower()}.")
        self._marked = {"wind": wind}
        run(position, rules, wind)

    def _order_first_round(self, run: Run, position: Position, rules: Rules) -> None:
        self.hold_scene()
        run(position, rules)
        is_tied = self.scores().count(min(self.scores())) > 1
        reason = "is among those with the fewest points, wins the tie" if is_tied else "has the fewest points"
        self._news.append(f"{seat_name(position.order[0])} {reason}, and leads the autumn.")

    def _begin_round(self, run: Run, position: Position, rules: Rules) -> None:
        self.hold_scene()
        run(position, rules)
        leader = position.order[0]
        reason = f", having played the lowest tile ({position.players[leader].last_number})"
        self._news.append(
            f"Round {position.round_number} of {rules.tree_count}: the wind blows {Wind(position.wind).name.lower()}. "
            f"{seat_name(leader)} leads{reason if position.round_number > 1 else ''}."
        )

    def _take_for_tile(self, run: Run, position: Position, rules: Rules) -> None:
        run(position, rules)
        crossing, tile = position.trees[position.tree].crossing, self.pieces.own_tiles[position.tile % MOST_TILES]
        self._marked = {"tree": position.tree, "from": crossing, "path": []}
        taken = f", and takes {leaves(position.in_hand)}" if position.step == Step.LAY_LEAF else ""
        tree = f"their {self._tree_name()} at {square_name(crossing)}"
        self.say(f"{self._active} sheds {tree} with {tile.name}{taken}.")

    def _take_leaves(self, run: Run, position: Position, rules: Rules, amount: int) -> None:
        before = position.in_hand
        run(position, rules, amount)
        if self.cause and (change := position.in_hand - before):
            self.say(f"{self._active} {'takes' if change > 0 else 'puts back'} {leaves(abs(change))}.")

    def _lay_leaf(self, run: Run, position: Position, rules: Rules, square: int) -> None:
        covering, before = self._covering(square, position.status.active), position.in_hand
        run(position, rules, square)
        self._marked["path"].append(square)
        thrown_away = before - position.in_hand - 1
        remarks = [*covering, *([f"throwing away {thrown_away}"] if thrown_away else [])]
        self.say_of("The path: ", square_name(square) + (f" ({', '.join(remarks)})" if remarks else ""), ".", ", ".join)

    def _covering(self, square: int, seat: int) -> list[str]:
        top = self.position.squares[square].top
        return [] if top in (NONE, seat) else [f"covering {seat_name(top)}"]

    def _land_squirrel(self, run: Run, position: Position, rules: Rules, square: int) -> None:
        where = ", ".join([square_name(square), *self._covering(square, position.status.active)])
        run(position, rules, square)
        self._marked["path"].append(square)
        self.say(f"The squirrel lands on {where}.")

    def _remove_tree(self, run: Run, position: Position, rules: Rules) -> None:
        if position.tiles[position.tile].is_squirrel and not self._marked["path"]:
            self.say("The squirrel has nowhere to land.")
        elif position.in_hand:
            why = "The path can go no further" if position.step == Step.LAY_LEAF else f"{self._active} stops"
            self.say(f"{why}, with {leaves(position.in_hand)} left over.")
        run(position, rules)

    def _placing_of(self, run: Run, strengths: list[int], players: int, player: int, wins: int) -> Any:
        placing = run(strengths, players, player, wins)
        self._placings.append((strengths[player], placing))
        return placing

    def _score(self, title: str, run: Run, position: Position, rules: Rules) -> tuple[list[int], list[seasons.Contest]]:
        self.begin_step(title)
        before, players = self.scores(), position.status.players
        self._placings = []
        run(position, rules)
        return before, [self._placings[at : at + players] for at in range(0, len(self._placings), players)]

    def _score_summer(self, run: Run, position: Position, rules: Rules) -> None:
        before, contests = self._score("Summer: the trails are scored", run, position, rules)
        self._tell_season("Summer", before, *seasons.summer(rules, contests))

    def _score_winter(self, run: Run, position: Position, rules: Rules) -> None:
        before, contests = self._score("Winter: the terrains are scored", run, position, rules)
        self._tell_season("Winter", before, *seasons.winter(self.pieces, position, contests))

    def _tell_season(self, season: str, before: list[int], sentences: list[str], scene: Scene) -> None:
        self._marked = scene
        for sentence in sentences:
            self.say(sentence)
        gains = (f"{now - before[seat]:,} to {seat_name(seat)}" for seat, now in enumerate(self.scores()))
        self.say(f"{season} pays {listed(gains)}.")

    def _gain(self, run: Run, position: Position, rules: Rules, amount: int, player: int) -> None:
        run(position, rules, amount, player)
        self.say_points(player, amount)

    def _lay(self, run: Run, position: Position, rules: Rules, square: int, player: int) -> None:
        has_leaf, covering = position.players[player].supply > 0, self._covering(square, player)
        run(position, rules, square, player)
        if has_leaf:
            self.say(f"{seat_name(player)} lays a leaf on {', '.join([square_name(square), *covering])}.")

    def _clear(self, run: Run, position: Position, rules: Rules, square: int) -> None:
        run(position, rules, square)
        self.say_of("Cleared of leaves: ", square_name(square))
