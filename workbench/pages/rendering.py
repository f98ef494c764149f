"""Fills the templates. Every page has the same style sheet, and holds all that it needs."""

import base64
import gzip
import os
import re
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from workbench.engine.cache_folder import cache_folder
from workbench.inputs.display import visible


def render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(style=asset("page.css"), **values)


def piece_macros() -> Any:
    """For a page that is drawn by other templates."""
    return _templates().get_template("pieces.html").module


def save(html: str, path: Path) -> None:
    # A command line can carry half a character, which must not cost the user the page.
    path.write_text(html, encoding="utf-8", errors="replace")


def asset(name: str, package: str = "workbench.pages") -> str:
    return (files(package) / "assets" / name).read_text(encoding="utf-8")


def plotly_script() -> str:
    return (files("plotly") / "package_data" / "plotly.min.js").read_text(encoding="utf-8")


def templates_of(package: str, **options: Any) -> Environment:
    """They escape all text, and a misspelt name is an error."""
    loader = PackageLoader(package)
    return Environment(
        loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, **options
    )


def as_message(message: object, folder: Path | None) -> Markup:
    """With files named from the pack's folder, and the words in backticks set as code."""
    parts = re.split("`([^`\n]*)`", str(visible(from_folder(str(message), folder))))
    return Markup().join(Markup("<code>{}</code>").format(part) if at % 2 else part for at, part in enumerate(parts))


def from_folder(text: str, folder: Path | None) -> str:
    return text.replace(f"{folder}{os.sep}", "") if folder and folder.name else text


class _Bytecode(FileSystemBytecodeCache):
    """A cache that cannot be used must not cost the user the page."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            os.makedirs(self.directory, exist_ok=True)
            super().dump_bytecode(bucket)


@cache
def _templates() -> Environment:
    templates = templates_of("workbench.pages", bytecode_cache=_Bytecode(str(cache_folder() / "templates")))
    templates.filters |= {"base64": _in_base64, "packed": _packed}
    return templates


def _in_base64(text: str) -> str:
    return base64.b64encode(text.encode(errors="replace")).decode()


def _packed(text: str) -> str:
    """For `unpack` in page.js. A page has many views, and each shrinks to a tenth."""
    return base64.b64encode(gzip.compress(text.encode(errors="replace"), compresslevel=6, mtime=0)).decode()
