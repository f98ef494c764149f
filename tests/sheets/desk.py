"""Writes sheets and packs into the current folder, and reads them back."""

import zipfile
from pathlib import Path

import openpyxl
import pytest

from workbench.engine.packs import load_pack
from workbench.inputs.problems import InputError


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())


def load(sheets, yaml=""):
    write("pack.yaml", f"extends: buckleforest\nsheets: {sheets}\n{yaml}")
    return load_pack("pack.yaml")


def load_csv(content, section="tokens", options="", yaml=""):
    write("s.csv", content)
    return load(f"{{{section}: {{file: s.csv, {options}}}}}", yaml)


def faults(loader, *arguments, **options):
    with pytest.raises(InputError) as caught:
        loader(*arguments, **options)
    return [str(problem) for problem in caught.value.problems]


def content(pack):
    return pack.design.pieces.content


def counts(pack):
    return {name: token.count for name, token in content(pack).tokens.items()}


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def edit_workbook(name, old, new):
    """Change the XML, to make what openpyxl cannot write."""
    with zipfile.ZipFile(name) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    assert any(old in data for data in parts.values())
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, data in parts.items():
            archive.writestr(part, data.replace(old, new))
