import os
from pathlib import Path

import pytest

from tests.inputs.trees import fault, plain
from workbench.inputs.files import MOST_BYTES
from workbench.inputs.yaml_reader import read_yaml

TEXT = "name: Fée’s café\ncount: 6\n"  # noqa: RUF001


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        path = tmp_path / "mon paquet é.yml"
        path.write_bytes(data)
        return read_yaml(path)

    return read_bytes


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_every_usual_way_of_saving_reads_the_same(read, encoding, newline):
    tree = read(TEXT.replace("\n", newline).encode(encoding))
    assert plain(tree) == {"name": TEXT[6:16], "count": "6"}
    place = tree.get("count").place
    assert (place.line, place.column, place.line_text) == (2, 8, "count: 6")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_other_scripts_and_emoji_are_kept(read, encoding):
    assert plain(read("name: 狐 🦊 Лиса".encode(encoding))) == {"name": "狐 🦊 Лиса"}


@pytest.mark.parametrize(
    "data",
    [
        "count: 1\nname: Лисица".encode("cp1251"),
        "text: é\n".encode() + "name: é".encode("cp1252"),
        b"count: 1\nname: \x81",
        "count: 1\nname: fox".encode("utf-16")[:-1],
    ],
)
def test_text_that_would_be_garbled_is_refused(read, data):
    problem = fault(read, data)
    assert problem.place.line == 2
    assert "save the file as UTF-8" in problem.message


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf# to do\n\n---\n", "is empty"),
        (b"PK\x03\x04rest", "not plain text"),
        (b"{\\rtf1\\ansi count: 6}", "not plain text"),
        (b"#" * (MOST_BYTES + 1), "limit of 1,000,000 bytes"),
    ],
    ids=["empty", "comments", "workbook", "rich text", "huge"],
)
def test_files_that_hold_no_yaml(read, data, words):
    assert words in fault(read, data).message


def test_missing_file_and_folder(tmp_path):
    assert "no such file" in fault(read_yaml, tmp_path / "absent.yaml").message
    assert "no such file" in fault(read_yaml, Path("a\0b")).message
    assert "is a folder" in fault(read_yaml, tmp_path).message
    assert "cannot be read" in fault(read_yaml, tmp_path / ("long" * 200)).message


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert "not an ordinary file" in fault(read_yaml, tmp_path / "pipe.yaml").message
