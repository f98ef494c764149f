"""Who plays against whom, and for what. It decides which questions make sense of a game."""

from dataclasses import dataclass

DIFFICULTY = "difficulty"  # the counter that holds each game's level


@dataclass(frozen=True)
class Contest:
    """By default, everyone plays for themselves and the highest score wins."""

    lowest_wins: bool = False
    teams: int = 0  # seated alternately, and each of a team's seats holds its whole score
    changes_teams: bool = False  # so that a seat does not say whose side it is on
    is_cooperative: bool = False
    plays_for_points: bool = False
    score_decides: bool = True  # not if the rules can name a winner or knock a player out
    levels: tuple[str, ...] = ()  # of difficulty, easiest first
    level: int = 0  # the one that is played, from 1; or 0 for any

    @property
    def difficulties(self) -> tuple[tuple[int, str], ...]:
        """The levels that are played, each after its number."""
        return tuple((number, name) for number, name in enumerate(self.levels, 1) if self.level in (0, number))

    def sides(self, players: int) -> int:
        """The first so many seats are each on a different side."""
        if self.is_cooperative:
            return 1
        return min(self.teams, players) if self.teams and not self.changes_teams else players

    def has_rivals(self, players: int) -> bool:
        return self.sides(players) > 1

    def is_for_points(self, players: int) -> bool:
        """Whether rivals are judged by their average score, and not by their wins."""
        return self.plays_for_points and self.has_rivals(players)

    def judges_roles(self, players: int) -> bool:
        """Whether there is an even share to hold a role to."""
        return self.has_rivals(players) and not self.changes_teams

    def side_noun(self, players: int) -> str:
        return "team" if self.sides(players) < players else "seat"


RIVALS = Contest()
