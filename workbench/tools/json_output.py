"""What the JSON documents of all commands have in common."""

from pathlib import Path

JSON_FORMAT = 1


def where_stored(folder: Path | None, report: Path | None) -> dict[str, str | None]:
    return {key: str(path.resolve()) if path else None for key, path in (("run", folder), ("report", report))}
