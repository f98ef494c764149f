"""Finds a pack's own worked examples: those that name it, in the files beside it whose names end in `examples`."""

from workbench.packs.locate import SUFFIXES, locate
from workbench.reading.nodes import Mapping, Node, Scalar
from workbench.reading.problems import InputError, Problems
from workbench.verify.examples import run_examples
from workbench.verify.verdicts import Verdict


def run_own_examples(reference: str) -> list[Verdict]:
    """Raises InputError, with all faults together, if any cannot be tried."""
    pack_file = locate(reference).path
    folder = pack_file.parent

    def is_own(example: Node) -> bool:
        """One that names no pack that can be found may be meant for this one, so it is tried, and refused."""
        named = example.get("pack") if isinstance(example, Mapping) else None
        try:
            return not isinstance(named, Scalar) or locate(named.text, folder).is_same(pack_file)
        except InputError:
            return True

    problems, verdicts = Problems(), []
    for file in sorted(folder.glob("*")):
        if file.suffix.lower() in SUFFIXES and file.stem.lower().endswith("examples") and not file.name.startswith("."):
            with problems.gathering():
                verdicts += [] if file == pack_file else run_examples(file, is_own)
    problems.raise_if_any()
    return verdicts
