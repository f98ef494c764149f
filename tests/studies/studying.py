"""Random bots keep real studies quick."""

from tests.commands import workbench, workbench_json

QUICK = ("--bots", "random", "--no-report")
# Whoever sits first is handed points.
LOPSIDED = """
extends: buckleforest
rules:
  bonus: {name: Bonus, on_game_start: [gain: 6]}
targets: {seat_advantage: 5}
"""
BONUS = "rules.bonus.on_game_start.1.gain"


def study(*arguments, games):
    return workbench_json(*arguments, *QUICK, "--games", games)


def said(*arguments):
    result = workbench(*arguments)
    assert result.exit_code == 0, result.stderr
    return " ".join(result.stdout.split())


def without_paths(document):
    return {key: value for key, value in document.items() if key not in ("run", "report")}
