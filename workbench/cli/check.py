"""`workbench check` and `workbench explain`: reading a pack without playing it."""

import json

from workbench.cli.options import AsJson, Changes, PackName, open_pack
from workbench.cli.terminal import exit_statuses, warn
from workbench.inputs.display import printable
from workbench.tools.json_output import JSON_FORMAT


def check(pack_name: PackName, changes: Changes = None, as_json: AsJson = False) -> None:
    """Find every mistake in a pack, and warn of designs that cannot work."""
    from workbench.inputs.looks import faults_in

    with exit_statuses():
        pack = open_pack(pack_name, changes)
    warn(faults := faults_in(pack.design.decoration))
    warnings = (*pack.warnings, *faults)
    if as_json:
        print(json.dumps({"format": JSON_FORMAT, "notes": pack.notes, "warnings": list(map(str, warnings))}, indent=2))
        return
    which = "the warning" if len(warnings) == 1 else f"the {len(warnings)} warnings"
    verdict = f"No errors in {pack_name}, but see {which} above." if warnings else f"No errors in {pack_name}."
    print(*map(printable, (*pack.notes, verdict)), sep="\n")


def explain(pack_name: PackName, changes: Changes = None, as_json: AsJson = False) -> None:
    """Read a pack back in plain English, to check that it says what you meant."""
    from rich.console import Console

    from workbench.cli.explanation import print_explanation

    with exit_statuses():
        pack = open_pack(pack_name, changes)
    if as_json:
        description = pack.design.describe()
        components = [
            {"group": group.title, "name": each.name, "text": each.text, "origin": each.origin}
            | {"numbers": dict(zip(group.columns, each.numbers, strict=True))}
            for group in description.groups
            for each in group.components
        ]
        rulings = {ruling.name: ruling.value for ruling in description.rulings}
        chapters = [
            {"title": chapter.title, "lines": [{"depth": depth, "text": text} for depth, text in chapter.lines]}
            for chapter in description.rulebook
        ]
        document = {"format": JSON_FORMAT, "components": components, "rulings": rulings}
        print(json.dumps(document | ({"rulebook": chapters} if chapters else {}), indent=2))
    else:
        print_explanation(pack, Console())
