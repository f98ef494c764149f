"""Short ways to make and compare trees."""

import pytest

from workbench.inputs.nodes import Scalar, Sequence
from workbench.inputs.problems import InputError
from workbench.inputs.yaml_reader import parse_yaml


def parse(text):
    return parse_yaml(text, "pack.yaml")


def plain(node):
    """The tree without its places: dicts by key as typed, lists, text, and None where nothing was written."""
    if isinstance(node, Scalar):
        return None if node.is_missing else node.text
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    return {entry.key.text: plain(entry.value) for entry in node.entries.values()}


def faults(function, *arguments, **options):
    with pytest.raises(InputError) as caught:
        function(*arguments, **options)
    return caught.value.problems


def fault(function, *arguments, **options):
    (only,) = faults(function, *arguments, **options)
    return only
