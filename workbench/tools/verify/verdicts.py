"""How worked examples came out, in words and as JSON."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from workbench.inputs.problems import Problem

STORY_LINES_SHOWN = 40


@dataclass(frozen=True)
class Verdict:
    name: str
    failures: tuple[Problem, ...]
    story: tuple[str, ...]
    remark: str = ""  # on one that holds, but shows less than it once did


def verdict_as_json(verdict: Verdict) -> dict[str, object]:
    facts = {"name": verdict.name, "holds": not verdict.failures, "failures": list(map(str, verdict.failures))}
    return facts | ({"remark": verdict.remark} if verdict.remark else {})


def verdicts_in_words(verdicts: Sequence[Verdict]) -> Iterator[str]:
    failed = [verdict for verdict in verdicts if verdict.failures]
    for verdict in failed:
        yield f"Does not hold: {verdict.name}"
        yield from (f"  {failure}" for failure in verdict.failures)
        if verdict.story:
            yield "  What happened:" if len(verdict.story) <= STORY_LINES_SHOWN else "  What happened last:"
            yield from (f"    {line}" for line in verdict.story[-STORY_LINES_SHOWN:])
        yield ""
    for verdict in verdicts:
        if verdict.remark:
            yield from (f"Holds: {verdict.name}", f"  {verdict.remark}", "")
    if len(verdicts) == 1:
        yield "The example does not hold." if failed else "The example holds."
    elif failed:
        yield f"{len(failed)} of {len(verdicts)} examples {'does' if len(failed) == 1 else 'do'} not hold."
    else:
        yield f"All {len(verdicts)} examples hold."
