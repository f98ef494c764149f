"""What `playtest` and `compare` give. A result is plain data, so it can be kept, copied and pickled."""

import json
import os
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from workbench.api.arguments import read_path, wrong_argument
from workbench.api.errors import WorkbenchError, plain_errors
from workbench.engine.drafts import drafting
from workbench.inputs.display import printable
from workbench.inputs.problems import Place, refusal
from workbench.runs.folder import is_our_report, writing_to

if TYPE_CHECKING:
    import pyarrow
    from plotly import graph_objects

    from workbench.pages.page import Page

PAGE_SUFFIXES = (".html", ".htm", "")


@dataclass(frozen=True)
class StoredGames:
    """One Parquet file of a result."""

    source: Path | bytes
    cell: int | None  # these two are for a side of a comparison, whose own file knows neither
    side: str | None

    @classmethod
    def at(cls, file: Path, is_kept: bool, cell: int | None = None, side: str | None = None) -> Self:
        return cls(file.resolve() if is_kept else file.read_bytes(), cell, side)

    def read(self) -> "pyarrow.Table":
        import pyarrow as pa
        import pyarrow.parquet as pq

        try:
            stored = self.source if isinstance(self.source, bytes) else self.source.read_bytes()
            table = pq.ParquetFile(pa.BufferReader(stored), page_checksum_verification=True).read()
        except (OSError, pa.ArrowException):
            message = "These games have been moved or damaged since they were played. Put them back, or play again."
            raise refusal(Place(str(self.source)), message) from None
        if self.side is not None:
            table = table.set_column(0, "cell", pa.repeat(pa.scalar(self.cell, pa.int32()), len(table)))
            table = table.add_column(0, "side", pa.repeat(self.side, len(table)))
        return table.replace_schema_metadata()


@dataclass(frozen=True)
class Contents:
    page: "Page"
    document: dict[str, Any]
    games: tuple[StoredGames, ...]
    warnings: tuple[str, ...]


class _Result:
    _contents: Contents

    def __init__(self, *_: object, **__: object) -> None:
        raise WorkbenchError("A result is not made directly. Use `playtest` or `compare`.")

    @classmethod
    def _of(cls, contents: Contents) -> Self:
        result = object.__new__(cls)
        result._contents = contents
        return result

    @property
    def findings(self) -> tuple[str, ...]:
        """What the games show, in the command's words, with the most important first."""
        return tuple(map(printable, self._contents.document["findings"]))

    @property
    def warnings(self) -> tuple[str, ...]:
        """The `warnings` of the packs that were played."""
        return self._contents.warnings

    def to_dict(self) -> dict[str, Any]:
        """A new copy of the document that the command prints with `--json`."""
        document: dict[str, Any] = json.loads(json.dumps(self._contents.document, allow_nan=False))
        return document

    def to_arrow(self) -> "pyarrow.Table":
        """A row for each game, with the columns of a stored run. A comparison adds `side`: "first" or "second"."""
        import pyarrow as pa

        with plain_errors({}):
            return pa.concat_tables([games.read() for games in self._contents.games], promote_options="permissive")

    def figures(self) -> "dict[str, graph_objects.Figure]":
        """A new figure for each chart of the report, by its title, in the report's order."""
        from workbench.api.figures import figures_of

        return figures_of(self._contents.page)

    def write_report(self, path: str | os.PathLike[str]) -> Path:
        """Write the report as one HTML file, and give its full path. It replaces a report, but no other file."""
        from workbench.pages.saving import write_page

        with plain_errors({}):
            file = read_path("path", path)
            if os.path.isdir(file):
                raise wrong_argument("path", path, "This is a folder. Name a file, such as `report.html` in it.")
            if file.suffix.lower() not in PAGE_SUFFIXES:
                raise wrong_argument("path", path, "A report is a web page. End the name in .html.")
            if os.path.lexists(file) and not is_our_report(file):
                raise wrong_argument(
                    "path", path, "This file is not a report, so it will not be replaced. Name another."
                )
            with writing_to(file, "Name another file."), drafting(file) as draft:
                write_page(self._contents.page, draft)
        return file.absolute()

    def __repr__(self) -> str:
        page = self._contents.page
        lines = [
            f"{type(self).__name__} of {page.title.removesuffix(': comparison')}. {page.subtitle}",
            *(f"Warning: {warning}" for warning in self.warnings),
            *(f"- {point.label}: {point.headline}" for point in page.key_points),
        ]
        return "\n".join(map(printable, lines))

    def _repr_html_(self) -> str:
        page = self._contents.page
        warnings = (f"<p><b>Warning:</b> {_text(warning)}</p>" for warning in self.warnings)
        points = (
            f"<li><b>{_text(point.label)}: {_text(point.headline)}</b> {_text(point.evidence)}</li>"
            for point in page.key_points
        )
        # The classes stop a notebook from reading dollar signs as mathematics.
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><h3>{_text(page.title)}</h3><p>{_text(page.subtitle)}</p>'
            f"{''.join(warnings)}<ul>{''.join(points)}</ul><p><small>{_text(' '.join(page.notes))}</small></p></div>"
        )


class Playtest(_Result):
    """What `playtest` found."""


class Comparison(_Result):
    """What `compare` found."""


def _text(words: str) -> str:
    return escape(printable(words))
