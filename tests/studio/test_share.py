"""Print and export from the studio."""

import json
import zipfile
from base64 import b64encode
from pathlib import Path

import pytest

from tests.commands import write
from tests.studio.conftest import TABLET


@pytest.mark.browser
def test_a_designer_prints_and_exports_by_clicking(studio):
    desk = studio.open_copy("tic-tac-toe")
    page = studio.page("/share/", TABLET)
    page.locator("[name=kind]").select_option("html")
    page.get_by_role("button", name="Make the sheets").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == (desk.folder / "share" / "print.html").read_bytes()

    address, form = page.get_by_label("Web address"), page.locator("form").last
    address.fill("my site")
    address.press("Enter")
    form.get_by_text("Give the web address").wait_for()
    address.fill("")
    address.press("Enter")
    form.get_by_text("remote players cannot see local files").wait_for()
    with page.expect_download() as download:
        form.get_by_role("link", name="Download").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert "Board" in [each["Nickname"] for each in json.loads(archive.read("mine-table.json"))["ObjectStates"]]
        assert all((desk.folder / "share" / "table" / name).is_file() for name in archive.namelist())


@pytest.mark.slow
def test_only_what_it_made_is_served_and_only_inside_the_folder(studio, tmp_path_factory):
    desk = studio.open_copy("tic-tac-toe")
    assert [studio.fetch(f"/share/{name}").status for name in ("print.pdf", "print.yaml", "table.zip")] == [404] * 3
    (desk.folder / "share").symlink_to(elsewhere := tmp_path_factory.mktemp("elsewhere"))
    answer = studio.fetch("/share/print", {"players": 0, "paper": "a4", "kind": "html"})
    assert "leads out of the pack's folder" in answer.json["problems"][0]["text"]
    assert not any(elsewhere.iterdir())


@pytest.mark.slow
def test_a_picture_outside_the_packs_folder_is_left_off(studio):
    Path("mine").mkdir()
    for name in ("mine/in.svg", "out.svg"):
        write(name, f'<svg xmlns="http://www.w3.org/2000/svg" id="{name}"/>')
    looks = "cards: {tea: {picture: in.svg}, opal: {picture: ../out.svg}}"
    studio.open(write("mine/pack.yaml", f"extends: bazaar\n{looks}\n"))
    assert "is left off: it is outside the pack" in studio.fetch("/share/").text
    studio.fetch("/share/print", {"players": 0, "paper": "a4", "kind": "html"})
    printed = Path("mine/share/print.html").read_bytes()
    assert [b64encode(Path(name).read_bytes()) in printed for name in ("mine/in.svg", "out.svg")] == [True, False]
