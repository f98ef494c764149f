"""`workbench examples`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import AsJson
from workbench.cli.terminal import Exit, exit_statuses, warn
from workbench.inputs.display import printable
from workbench.inputs.problems import Problem, Problems
from workbench.tools.json_output import JSON_FORMAT
from workbench.tools.verify.verdicts import Verdict, verdict_as_json, verdicts_in_words


def examples(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="YAML files of worked examples.")],
    story: Annotated[bool, typer.Option("--story", help="Tell what happens in every example, turn by turn.")] = False,
    as_json: AsJson = False,
) -> None:
    """Check that worked examples hold: a position, some turns, and what must then be true."""
    with exit_statuses():
        from workbench.tools.verify.examples import run_examples

        problems = Problems()
        verdicts: list[Verdict] = []
        doubts: list[Problem] = []
        for file in files:
            with problems.gathering():
                verdicts += run_examples(file, doubts=doubts)
        warn(dict.fromkeys(doubts))
        problems.raise_if_any()
    (_print_json if as_json else _print_sentences)(verdicts, story)
    if any(verdict.failures for verdict in verdicts):
        raise typer.Exit(Exit.CHECK_FAILED)


def _print_json(verdicts: list[Verdict], with_stories: bool) -> None:
    examples = [verdict_as_json(each) | ({"story": each.story} if with_stories else {}) for each in verdicts]
    print(json.dumps({"format": JSON_FORMAT, "examples": examples}, indent=2))


def _print_sentences(verdicts: list[Verdict], with_stories: bool) -> None:
    print(*map(printable, verdicts_in_words(verdicts, with_stories)), sep="\n")
