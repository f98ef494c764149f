"""What openpyxl's streaming reader leaves out: a bound on unpacking, and merged, hidden and uncalculated cells."""

import io
import zipfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO
from xml.etree.ElementTree import iterparse

from openpyxl.utils.cell import coordinate_to_tuple

from workbench.inputs.problems import Place, refusal
from workbench.inputs.sheets.grid import MOST_UNPACKED_BYTES, MOST_WORKBOOK_BYTES, MOST_WORKBOOK_PARTS

Position = tuple[int, int]  # row and column

TOO_LARGE = (
    f"This workbook passes the limit of {MOST_WORKBOOK_BYTES // 10**6} MB, or {MOST_UNPACKED_BYTES // 10**6} MB of "
    "cells once unpacked. Copy the components to a new workbook, or save their sheet as CSV."
)


def unpack(path: Path) -> dict[str, bytes]:
    """The workbook's XML parts. They are measured as they are read, since the sizes that a zip file states may lie."""
    if path.stat().st_size > MOST_WORKBOOK_BYTES:
        raise refusal(Place(str(path)), TOO_LARGE)
    parts, room = {}, MOST_UNPACKED_BYTES
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            parts[member.filename] = b""
            if member.filename.lower().endswith((".xml", ".rels")):
                with archive.open(member) as part:
                    parts[member.filename] = part.read(room + 1)
            room -= len(parts[member.filename])
            if room < 0 or len(parts) > MOST_WORKBOOK_PARTS:
                raise refusal(Place(str(path)), TOO_LARGE)
    return parts


def repack(parts: dict[str, bytes]) -> io.BytesIO:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return packed


@dataclass
class Survey:
    last_row: int = 0  # of the cells with something in them: formatting alone often runs to the sheet's edge
    last_column: int = 0
    hidden_rows: set[int] = field(default_factory=set)
    formulas: dict[Position, bool] = field(default_factory=dict)  # whether a result was saved with each
    merges: list[tuple[Position, Position]] = field(default_factory=list)  # first and last cell


def survey_sheet(xml: IO[bytes]) -> Survey:
    survey = Survey()
    row = column = 0  # a row or cell with no address follows the one before
    for event, element in iterparse(xml, events=("start", "end")):
        step = event, element.tag.rpartition("}")[2]
        if step == ("start", "row"):
            row, column = int(float(element.get("r", row + 1))), 0
            if element.get("hidden") in ("1", "true"):
                survey.hidden_rows.add(row)
        elif step == ("end", "c"):
            column = coordinate_to_tuple(element.attrib["r"])[1] if "r" in element.attrib else column + 1
            if len(element):
                survey.last_row, survey.last_column = max(survey.last_row, row), max(survey.last_column, column)
            if element.find("{*}f") is not None:
                result = element.findtext("{*}v")
                survey.formulas[row, column] = bool(result) or (result == "" and element.get("t") == "str")
        elif step == ("end", "mergeCell"):
            corners = element.attrib["ref"].split(":")
            survey.merges.append((coordinate_to_tuple(corners[0]), coordinate_to_tuple(corners[-1])))
        elif step == ("end", "row"):
            element.clear()
    return survey
