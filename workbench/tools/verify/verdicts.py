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


def verdicts_in_words(verdicts: Sequence[Verdict], with_stories: bool = False) -> Iterator[str]:
    """Without `with_stories`, only an example that fails is told, and only its end."""
    failed = [verdict for verdict in verdicts if verdict.failures]
    held = [verdict for verdict in verdicts if not verdict.failures and (verdict.remark or with_stories)]
    for verdict in (*failed, *held):
        yield f"{'Does not hold' if verdict.failures else 'Holds'}: {verdict.name}"
        yield from (f"  {line}" for line in (*verdict.failures, verdict.remark) if line)
        if verdict.story and (verdict.failures or with_stories):
            told = verdict.story if with_stories else verdict.story[-STORY_LINES_SHOWN:]
            yield "  What happened:" if told == verdict.story else "  What happened last:"
            yield from (f"    {line}" for line in told)
        yield ""
    if len(verdicts) == 1:
        yield "The example does not hold." if failed else "The example holds."
    elif failed:
        yield f"{len(failed)} of {len(verdicts)} examples {'does' if len(failed) == 1 else 'do'} not hold."
    else:
        yield f"All {len(verdicts)} examples hold."
