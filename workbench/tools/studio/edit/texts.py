"""Files as text: checking what is typed without saving it, saving it, and what to do if the file changed meanwhile."""

from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise
from typing import Any

from starlette.requests import Request

from workbench.engine.packs import Pack, load_pack
from workbench.inputs import scalars
from workbench.inputs.files import as_if_saved
from workbench.inputs.problems import InputError, Problem, Problems
from workbench.inputs.schema import validate
from workbench.inputs.yaml_reader import read_yaml
from workbench.runs.options import players_in_words
from workbench.tools.authoring.sheet_text import SheetText
from workbench.tools.studio.desk import Desk, desk_of, digest
from workbench.tools.studio.edit.files import TextFile, located, text_file
from workbench.tools.verify.verdicts import verdicts_in_words

LINES_AROUND = 2


@dataclass
class Unsaved:
    file: str
    text: str
    digest: str | None = None  # of the file that it began as
    began_as: str = ""


def check(request: Request, unsaved: Unsaved) -> dict[str, Any]:
    desk = desk_of(request)
    file, problems = text_file(desk, unsaved.file), Problems()
    doubts: list[Problem] = []
    english = None
    with as_if_saved({file.path: file.saved.with_text(unsaved.text)}), problems.gathering():
        if file.kind == "examples":
            from workbench.tools.verify.examples import Example  # it loads Numba

            for node in scalars.items(read_yaml(file.path, problems, doubts), subject="A file of worked examples"):
                with problems.gathering():
                    validate(Example, node)
        else:
            pack = load_pack(desk.reference)
            doubts, english = list(pack.warnings), list(_english(pack))
    return {
        "problems": _at_lines(desk, file, unsaved.text, problems.found),
        "warnings": _at_lines(desk, file, unsaved.text, doubts),
        "english": english,
    }


def _at_lines(desk: Desk, file: TextFile, text: str, problems: list[Problem]) -> list[dict[str, Any]]:
    """A sheet's problems come by row, and a row can take several lines."""
    sheet = SheetText(text) if file.kind == "sheet" and problems else None
    return [
        each | {"line": sheet.line_of(each["line"]), "column": None}
        if sheet and each["cell"] and each["file"] == file.name
        else each
        for each in located(desk, problems)
    ]


def _english(pack: Pack) -> Iterator[tuple[str, int, str]]:
    """Each line has a style and a depth."""
    description = pack.design.describe()
    yield "title", 0, description.title
    yield "line", 0, f"For {players_in_words(pack.design)}."
    for chapter in description.rulebook:
        yield "heading", 0, chapter.title
        yield from (("line", depth, text) for depth, text in chapter.lines)
    for group in description.groups:
        yield "heading", 0, group.title
        for each in group.components:
            facts = ", ".join(f"{name.lower()} {n}" for name, n in zip(group.columns, each.numbers, strict=True) if n)
            yield "name", 0, f"{each.name} ({facts})" if facts else each.name
            yield from [("line", 1, each.text)] if each.text else ()
    yield "heading", 0, "Numbers and totals"
    yield from (("line", 0, f"{name}: {value}") for name, value in description.settings)
    yield from [("heading", 0, "Rulings in force")] if description.rulings else ()
    yield from (("line", 0, f"{each.question} {each.meaning}") for each in description.rulings)


def run(request: Request, unsaved: Unsaved) -> dict[str, Any]:
    from workbench.tools.verify.examples import run_examples

    desk = desk_of(request)
    file = text_file(desk, unsaved.file)
    with as_if_saved({file.path: file.saved.with_text(unsaved.text)}):
        try:
            verdicts, nodes = run_examples(file.path), scalars.items(read_yaml(file.path))
        except InputError as error:
            return {"verdict": "The examples cannot be run.", "examples": [], "problems": located(desk, error.problems)}
    examples = [
        {"name": each.name, "line": node.place.line, "remark": each.remark, "story": each.story}
        | {"failures": located(desk, each.failures)}
        for each, node in zip(verdicts, nodes, strict=True)
    ]
    failures = [failure for each in verdicts for failure in each.failures]
    return {"verdict": [*verdicts_in_words(verdicts)][-1], "examples": examples, "problems": located(desk, failures)}


def save(request: Request, unsaved: Unsaved) -> dict[str, Any]:
    """Text with mistakes is saved too. If the file has changed meanwhile, the answer is that of `compare`."""
    desk = desk_of(request)
    file = text_file(desk, unsaved.file)
    if digest(file.data) != unsaved.digest and file.saved.text != unsaved.text:
        return compare(request, unsaved)
    data = file.saved.with_text(unsaved.text)
    desk.write({file.path: data}, {file.path: digest(file.data)}, f"Edited {file.name}")
    return {"said": f"Saved {file.name}.", "digest": digest(data)}


def compare(request: Request, unsaved: Unsaved) -> dict[str, Any]:
    """`parts` has each stretch that differs, as numbered lines of both texts. `both` is None if the changes clash."""
    file = text_file(desk_of(request), unsaved.file)
    base, mine, theirs = (text.split("\n") for text in (unsaved.began_as, unsaved.text, file.saved.text))
    parts = [
        [
            [(n + 1, mine[n], tag != "equal") for tag, start, end, _, _ in runs for n in range(start, end)],
            [(n + 1, theirs[n], tag != "equal") for tag, _, _, start, end in runs for n in range(start, end)],
        ]
        for runs in SequenceMatcher(None, mine, theirs).get_grouped_opcodes(LINES_AROUND)
    ]
    return {"theirs": file.saved.text, "digest": digest(file.data), "parts": parts, "both": _merged(base, mine, theirs)}


def _merged(base: list[str], *versions: list[str]) -> str | None:
    changes = sorted(
        {
            (start, end, tuple(lines[first:last]))
            for lines in versions
            for tag, start, end, first, last in SequenceMatcher(None, base, lines).get_opcodes()
            if tag != "equal"
        }
    )
    if any(later[0] < earlier[1] or later[0] == earlier[0] for earlier, later in pairwise(changes)):
        return None
    merged = list(base)
    for start, end, lines in reversed(changes):
        merged[start:end] = lines
    return "\n".join(merged)
