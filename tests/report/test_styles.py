"""Every page embeds page.css, so a class that it styles must not mean something else on any of them."""

import re

import pytest

from tests.commands import ROOT

SHARED = ROOT / "workbench/pages/assets/page.css"
MEANT_ALIKE = {
    "watch.css": {"kind", "caption"},
    "replay.css": {"caption"},
    "studio.css": {"good", "doubtful", "bad"},  # a finding's tone
}


def selectors(path):
    rules = re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    return [each.strip() for listed in re.findall(r"([^{}]+)\{", rules) for each in listed.split(",")]


@pytest.mark.parametrize("own", sorted(set((ROOT / "workbench").rglob("*.css")) - {SHARED}), ids=lambda path: path.name)
def test_a_pages_own_classes_are_not_those_of_the_shared_look(own):
    styled_anywhere = {name for each in selectors(SHARED) for name in re.findall(r"^\.([\w-]+)", each)}
    used = {name for each in selectors(own) for name in re.findall(r"\.([\w-]+)", each)}
    assert styled_anywhere & used == MEANT_ALIKE.get(own.name, set())
