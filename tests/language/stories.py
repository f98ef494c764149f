"""Short ways to put an effect on a Buckleforest component and see what it does."""

from workbench.engine.match import Match
from workbench.engine.packs import load_pack
from workbench.inputs.packs.changes import parse_change
from workbench.inputs.yaml_reader import parse_yaml


def pack_with(*changes):
    return load_pack("buckleforest", [parse_change(change) for change in changes])


def start(given, *changes, chance=()):
    """Fox, owl and gale sit in that order."""
    design = pack_with(*changes).design
    return Match(design, [0, 1, 2], parse_yaml(given, "given"), chance)


def mismatches(match, expected):
    facts = match.referee.compare(match.position, parse_yaml(expected, "expect"))
    return [f"{fact.key} is {fact.found}" for fact in facts if fact.found != fact.expected]
