"""`workbench examples`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli.options import AsJson
from workbench.cli.terminal import Exit, exit_statuses
from workbench.reading.display import printable
from workbench.reading.problems import Problems

if TYPE_CHECKING:
    from workbench.verify.examples import Verdict

JSON_FORMAT = 1
STORY_LINES_SHOWN = 40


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


def _print_json(verdicts: list["Verdict"]) -> None:
    results = [
        {"name": verdict.name, "holds": not verdict.failures, "failures": list(map(str, verdict.failures))}
        for verdict in verdicts
    ]
    print(json.dumps({"format": JSON_FORMAT, "examples": results}, indent=2))


def _print_sentences(verdicts: list["Verdict"]) -> None:
    failed = [verdict for verdict in verdicts if verdict.failures]
    for verdict in failed:
        lines = [f"Does not hold: {verdict.name}", *(f"  {failure}" for failure in verdict.failures)]
        if verdict.story:
            lines.append("  What happened:" if len(verdict.story) <= STORY_LINES_SHOWN else "  What happened last:")
            lines += [f"    {line}" for line in verdict.story[-STORY_LINES_SHOWN:]]
        print(*map(printable, lines), "", sep="\n")
    if len(verdicts) == 1:
        print("The example does not hold." if failed else "The example holds.")
    elif failed:
        print(f"{len(failed)} of {len(verdicts)} examples {'does' if len(failed) == 1 else 'do'} not hold.")
    else:
        print(f"All {len(verdicts)} examples hold.")
