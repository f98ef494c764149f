"""Two games that a player could not tell apart are told, drawn and offered to them alike."""

import json
import re
import shutil
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from tests.commands import write
from tests.replay.playthrough import SMUGGLERS, games_in_page, playable_of, random_game, read, saved_game, text_of, told
from workbench.games.buckleforest.kernels import knowledge
from workbench.games.buckleforest.kernels.records import FIRST_HAND
from workbench.games.buckleforest.referee.narrator import BuckleforestNarrator
from workbench.inputs.problems import Place
from workbench.tools.replay.finding import FoundGame
from workbench.tools.replay.pages import Telling, game_data
from workbench.tools.replay.playthrough import Playthrough

SECRETS = [f"secret{letter}" for letter in "abcdefghijklmnopqrstuvwx"]  # alike in all but name


@pytest.fixture(scope="module")
def playable(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secrets")
    shutil.copy(SMUGGLERS, folder)
    tokens = {secret: {"count": 1, "name": secret} for secret in SECRETS} | {"sifter": {"count": 0}}  # it sees all
    plenty = {"plenty": {"on_turn_start": [{"draw": 1}, {"look": {"top_of_deck": 1}}]}}
    pack = {"extends": "./smugglers.yaml", "tokens": tokens, "rules": plenty}
    return playable_of(write(folder / "secrets.yaml", json.dumps(pack)))


@pytest.fixture
def seen(monkeypatch):
    """A bit for each seat that has ever been shown each kind, by the rules' own account."""
    seen, watchers = Counter(), BuckleforestNarrator.watchers

    def learn(run, position, token, viewers):
        seen[position.tokens[token].kind] |= viewers
        run(position, token, viewers)

    monkeypatch.setattr(BuckleforestNarrator, "watchers", lambda self: {**watchers(self), knowledge.learn: learn})
    return seen


def with_swapped(playthrough, kinds):
    """The same game, had each of these tokens been dealt in the next one's place."""
    game, ids = playthrough.record(), [kind.id for kind in playthrough.playable.design.pieces.kinds]
    tokens = playthrough.position.tokens[: playthrough.position.token_count]
    in_hands = len(tokens) - len(game.chance.shuffles[0])  # all are wizards' own, which come before the secrets
    places = [[token.kind for token in tokens].index(kind) - in_hands for kind in kinds]
    moved = dict(zip(places, places[1:] + places[:1], strict=True))
    renamed = {ids[kind]: ids[other] for kind, other in zip(kinds, kinds[1:] + kinds[:1], strict=True)}
    shuffles = (tuple(moved.get(place, place) for place in game.chance.shuffles[0]), *game.chance.shuffles[1:])
    moves = tuple(re.sub(r"secret\w", lambda name: renamed.get(name[0], name[0]), line) for line in game.moves)
    return replace(game, moves=moves, chance=replace(game.chance, shuffles=shuffles))


def all_shown(playable, game, viewer):
    found = FoundGame(playable, game, Place("game"), "", "", (), Path())
    telling = Telling.of(found, viewer)
    return text_of(telling.steps), json.dumps(game_data(found, "", [telling])), telling.narrator.picture()


@pytest.mark.slow
def test_a_view_does_not_depend_on_what_its_player_never_saw(playable, seen):
    secrets = [number for number, kind in enumerate(playable.design.pieces.kinds) if kind.id in SECRETS]
    games_with_secrets = 0
    for seed in range(12):
        seen.clear()
        playthrough, viewer = random_game(playable, seed, moves=40 + 4 * seed), seed % 3
        unseen = [kind for kind in secrets if not seen[kind] >> viewer & 1]
        game, twin = playthrough.record(), with_swapped(playthrough, unseen)
        assert all_shown(playable, game, viewer) == all_shown(playable, twin, viewer)
        games_with_secrets += text_of(playthrough.story()) != all_shown(playable, twin, None)[0]
    assert games_with_secrets >= 6


@pytest.mark.slow
def test_what_a_player_is_said_to_know_of_a_hand_is_true():
    playable, known = playable_of(SMUGGLERS), 0
    played = random_game(playable, seed=5)
    playthrough = Playthrough(playable, played.record(), viewer=0)
    for move in played.made:
        playthrough.make(move.name)
        sight = playthrough.narrator.sight
        held = Counter(playthrough.position.tokens[token].kind for token in sight.tokens(FIRST_HAND + 1))
        claimed = Counter(kind for kind in sight.hand(1) if kind is not None)
        assert claimed <= held
        assert len(sight.hand(1)) == held.total()
        known += claimed.total()
    assert known > 50


@pytest.mark.slow
def test_a_players_page_holds_their_view_alone():
    file = saved_game("buckleforest")
    told(file, "--as", "me", "--page", "mine.html")
    told(file, "--page", "all.html")
    (mine,), (everything,) = games_in_page("mine.html"), games_in_page("all.html")
    assert [view["seat"] for view in mine["views"]] == [0]
    assert [view["seat"] for view in everything["views"]] == [None, 0, 1, 2]
    assert None in mine["views"][0]["steps"][-1]["scene"]["hands"][1][0]
    assert str(read(file)["game"]["seed"]) not in Path("mine.html").read_text(encoding="utf-8")
