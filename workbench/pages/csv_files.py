"""CSV that a spreadsheet opens as it was meant, and never runs."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from workbench.inputs.display import visible

Value = str | int | float | None

DIGITS = 6
# Where a spreadsheet would begin a formula: at the start of a cell, or after what another locale splits cells at.
FORMULA = re.compile(r"(?:\A|(?<=[;\n]))(?=[\s\"]*[=+\-@\uff1d\uff0b\uff0d\uff20])|\A(?=\n)")


def as_csv(columns: Sequence[str], rows: Iterable[Sequence[Value]]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # without it, Excel misreads accents
    csv.writer(text).writerows([_cell(value) for value in row] for row in (columns, *rows))
    return text.getvalue()


def _cell(value: Value) -> Value:
    """An apostrophe marks text as text. Numbers stay numbers, negative ones too."""
    if isinstance(value, str):
        return FORMULA.sub("'", str(visible(value)))
    return round(value, DIGITS) if isinstance(value, float) else value
