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
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_every_usual_way_of_saving_reads_the_same(read, encoding, newline):
    tree = read(TEXT.replace("\n", newline).encode(encoding))
    assert plain(tree) == {"name": TEXT[6:16], "count": "6"}
    place = tree.get("count").place
    assert (place.line, place.column, place.line_text) == (2, 8, "count: 6")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_scripts_and_emoji_are_kept(read, encoding):
    assert plain(read("name: 狐 🦊 Лиса".encode(encoding))) == {"name": "狐 🦊 Лиса"}


@pytest.mark.parametrize(
    ("word", "encoding", "read_as"), [("Fée", "cp1252", "Fée"), ("Лиса", "cp1251", "Ëèñà"), ("Kůň", "cp1250", "Kùò")]
)
def test_text_that_is_not_unicode_is_doubted(tmp_path, word, encoding, read_as):
    (path := tmp_path / "a.yaml").write_bytes(f"count: 1\nname: {word}\n".encode(encoding))
    read_yaml(path, doubts=(doubts := []))
    assert [(each.place.line, f"`{read_as}`. Save it as UTF-8." in each.message) for each in doubts] == [(2, True)]


@pytest.mark.parametrize("data", [b"name: \x81", "name: fox".encode("utf-16")[:-1], "name: fox".encode("utf-16-le")])
def test_bytes_that_are_no_text_are_refused(read, data):
    assert "save the file as plain text (UTF-8)" in fault(read, data).message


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
