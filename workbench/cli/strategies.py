"""`workbench strategies`."""

from workbench.cli.options import Changes, PackName
from workbench.cli.study_command import Question, study_command


@study_command("strategies", games_are_for="each way of playing that is tested")
def strategies(pack_name: PackName, changes: Changes = None) -> Question:
    """Is there a dominant strategy? Train a bot to beat the rest, and look for cards that combine."""
    return {"pack": pack_name, "changes": tuple(changes or ())}
