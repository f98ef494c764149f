"""The text of a new pack. The designer's own words go in only as quoted values or one-line comments."""

import textwrap

from workbench.inputs.display import printable
from workbench.inputs.nodes import Scalar, Sequence
from workbench.inputs.packs.lineage import FORMAT
from workbench.inputs.problems import Place
from workbench.inputs.sheets.components import Component
from workbench.inputs.sheets.layout import label
from workbench.inputs.sheets.reading import Reading
from workbench.inputs.sheets.sections import TEXT, Section
from workbench.inputs.sheets.source import ID, LISTS, as_list, column_roles
from workbench.inputs.yaml_writer import to_yaml

PACK_FILE = "pack.yaml"
EXAMPLES_FILE = "examples.yaml"
SCHEMA_FILE = "pack.schema.json"
SCHEMA_LINE = f"# yaml-language-server: $schema=./{SCHEMA_FILE}\n"
COMMENT_WIDTH = 100

FOR_ANY_GAME = """\
# Write your changes below. `workbench explain` lists what the pack holds now.
# An editor that reads the schema named on the first line offers each setting as you type.
"""


def heading(title: str, extends: str) -> str:
    return (
        f"{SCHEMA_LINE}# This pack is the one that it extends, plus the changes below. A `#` starts a comment.\n"
        f"format: {FORMAT}\nextends: {as_value(extends)}\nname: {as_value(title)}\n\n"
    )


def as_value(text: str) -> str:
    """Text as YAML on one line. A list's item is quoted wherever any other value would need to be."""
    if printable(text) != text:
        return '"' + printable(text.replace("\\", "\\\\").replace('"', '\\"')) + '"'
    nowhere = Place("")
    return to_yaml(Sequence(nowhere, (Scalar(nowhere, text),))).removeprefix("- ").rstrip("\n")


def sheets(readings: list[Reading]) -> str:
    opening = "# Names and numbers are read from here on every run, so change them in the spreadsheet.\nsheets:\n"
    stubs = (_stubs(each.section, each.unscripted) for each in readings if each.unscripted)
    return "".join((opening, *map(sheet_entry, readings), *stubs))


def sheet_entry(reading: Reading) -> str:
    """What was understood. Writing a doubtful column down would settle it, so that is left to the designer."""
    source, layout = reading.source, reading.layout
    lines = [f"  {reading.section.key}:", f"    file: {as_value(source.file.text)}"]
    if reading.grid.workbook:
        lines.append(f"    sheet: {as_value(reading.grid.title)}")
    lines.append("    columns:   # each setting, and the heading of its column")
    doubted = {each.place.column for each in reading.doubts if each.place and each.place.line == layout.header.number}
    for role in dict.fromkeys((*column_roles(reading.section), *source.columns)):
        names = [label(layout.header, at) for at, use in layout.used.items() if use == role and at not in doubted]
        if role == ID and ID in source.columns:
            names = [label(layout.header, layout.key)]
        if names:
            lines.append(f"      {as_value(role)}: {as_list(names) if names[1:] else as_value(names[0])}")
    lines += [
        f"    {key}: {as_list(each.text for each in getattr(source, key))}" for key in LISTS if getattr(source, key)
    ]
    if reading.lookalikes:
        lines.append("    new:   # if one of these is a misspelling, correct the sheet and delete it here")
        lines += [f"      - {as_value(new)}   # not {printable(old)}" for new, old in reading.lookalikes.items()]
    return "\n".join(lines) + "\n"


def _stubs(section: Section, unscripted: list[Component]) -> str:
    lines = [
        "",
        f"# NOT YET SCRIPTED: these {section.nouns[0]} have rules in words, and do nothing until they have effects.",
        f"# Delete the `# ` before `{section.key}:` and before the lines of one of them, and write its effect.",
        *_wrapped(f"An effect starts with one of: {', '.join(section.triggers)}.", "# "),
        f"# {section.key}:",
    ]
    for component in unscripted:
        lines.append(f"#   {as_value(component.id)}:")
        lines += _wrapped(component.facts[TEXT].text, "#     # ")
        lines += ["#     WHEN:", "#       - WHAT HAPPENS"]
    return "\n".join(lines) + "\n"


def game_stubs(unscripted: list[Component]) -> list[str]:
    """To stand under the section's key, which a game of one's own may have already."""
    lines = [
        "  # NOT YET SCRIPTED: these have rules in words, and do nothing until they have effects. Delete the `# `",
        "  # before the lines of one, and write its effect. WHEN is `on_play`, `always` or another trigger.",
    ]
    for component in unscripted:
        lines += [f"  # {as_value(component.id)}:", *_wrapped(component.facts[TEXT].text, "  #   # ")]
        lines.append("  #   WHEN: WHAT HAPPENS")
    return lines


def _wrapped(text: str, prefix: str) -> list[str]:
    return [prefix + printable(line) for line in textwrap.wrap(" ".join(text.split()), COMMENT_WIDTH)]
