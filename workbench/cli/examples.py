"""`workbench examples`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from workbench.cli.options import AsJson
from workbench.cli.terminal import Exit, exit_statuses
from workbench.reading.display import printable
from workbench.reading.problems import Problems
from workbench.verify.verdicts import Verdict, verdict_as_json, verdicts_in_words

JSON_FORMAT = 1


def examples(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="YAML files of worked examples.")],
    as_json: AsJson = False,
) -> None:
    """Check that worked examples hold: a position, some turns, and what must then be true."""
    with exit_statuses():
        from workbench.verify.examples import run_examples

        problems = Problems()
        verdicts: list[Verdict] = []
        for file in files:
            with problems.gathering():
                verdicts += run_examples(file)
        problems.raise_if_any()
    (_print_json if as_json else _print_sentences)(verdicts)
    if any(verdict.failures for verdict in verdicts):
        raise typer.Exit(Exit.CHECK_FAILED)


def _print_json(verdicts: list[Verdict]) -> None:
    print(json.dumps({"format": JSON_FORMAT, "examples": list(map(verdict_as_json, verdicts))}, indent=2))


def _print_sentences(verdicts: list[Verdict]) -> None:
    print(*map(printable, verdicts_in_words(verdicts)), sep="\n")
