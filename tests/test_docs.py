"""What the manual shows can be copied and run."""

import re

import pytest

from tests.commands import ROOT, workbench, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def yaml_blocks(opening):
    found = [(page.name, block) for page in PAGES for block in blocks(page, "yaml") if block.startswith(opening)]
    return [pytest.param(block, id=name) for name, block in found if "sheets:" not in block]


@pytest.mark.parametrize("pack", yaml_blocks("extends:"))
@pytest.mark.slow
def test_each_pack_shown_plays_without_warnings(pack):
    result = workbench("playtest", write("mine.yaml", pack), "--bots", "random", "--games", 50, "--no-report")
    assert result.exit_code == 0, result.stderr
    assert "Warning" not in result.stderr


@pytest.mark.parametrize("examples", yaml_blocks("- name:"))
def test_each_worked_example_shown_holds(examples):
    write("market.yaml", blocks(ROOT / "docs" / "reference" / "games.md", "yaml")[0])
    write("pack.yaml", "extends: bazaar\nname: What the tutorial builds\n")
    assert workbench("examples", write("examples.yaml", examples)).exit_code == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
