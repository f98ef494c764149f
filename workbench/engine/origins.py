"""The pack that another is an edit of. Bots are grounded in it, so that they need only adapt to each edit."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from workbench.engine.packs import Origin, Pack, build_pack
from workbench.inputs import scalars
from workbench.inputs.packs.lineage import Layer
from workbench.inputs.packs.locate import PackFile
from workbench.inputs.problems import InputError, Problems
from workbench.inputs.yaml_reader import parse_yaml
from workbench.inputs.yaml_writer import to_yaml


def origin_of(pack: Pack) -> Pack:
    """A pack is its own origin if that cannot be played without the edits."""
    return (pack.origin and _built(pack.origin)) or pack


def origin_as_text(pack: Pack) -> str:
    """For a run to keep beside its copy of the pack. Empty if they are the same."""
    text = to_yaml(origin_of(pack).tree)
    return "" if text == to_yaml(pack.tree) else text


def with_origin(pack: Pack, text: str) -> Pack:
    if not text:
        return pack
    return replace(pack, origin=Origin((Layer(PackFile("", Path()), scalars.mapping(parse_yaml(text, pack.name))),)))


@lru_cache(maxsize=4)
def _built(origin: Origin) -> Pack | None:
    try:
        return build_pack(origin.layers[-1].file.name, list(origin.layers), (), Problems())
    except InputError:
        return None
