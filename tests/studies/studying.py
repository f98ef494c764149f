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


# Planting pays `crop` points, but only at the end. The first seat is handed `bonus` points.
ORCHARD = """
name: Orchard
players: 2
numbers: {crop: 0, bonus: 0}
counters: {trees: {}}
actions:
  pick: [gain: 1]
  plant: [gain: {trees: 1}]
flow:
  - one_turn_each: [one_of: [pick, plant]]
  - each: player
    do:
      - gain: {roll: 6}
      - gain: {times: [trees, crop]}
      - {if: {is: [seat, 1]}, then: {gain: bonus}}
"""
