"""An export as Tabletop Simulator would read it: by the published format, and with none of our own code."""

import json
from itertools import combinations
from pathlib import Path

from PIL import Image

BASE = "https://example.com/my%20game/"


def within(objects):
    for each in objects:
        yield each
        yield from within(each.get("ContainedObjects", ()))


def names_in(thing):
    return [each["Nickname"] for each in thing["ContainedObjects"]]


def assert_follows_the_format(objects):
    everything = list(within(objects))
    guids = [each["GUID"] for each in everything]
    assert len(set(guids)) == len(guids)
    assert all(len(bytes.fromhex(guid)) == 3 for guid in guids)
    sheets = {}
    for each in everything:
        for key, sheet in each.get("CustomDeck", {}).items():
            assert sheets.setdefault(key, sheet) == sheet
            assert 2 <= sheet["NumWidth"] <= 10
            assert 2 <= sheet["NumHeight"] <= 7
        if each["Name"] == "DeckCustom":
            assert each["DeckIDs"] == [card["CardID"] for card in each["ContainedObjects"]]
            assert len(each["DeckIDs"]) > 1
            assert set(each["CustomDeck"]) == {str(number // 100) for number in each["DeckIDs"]}
        if each["Name"] == "Card":
            sheet = each["CustomDeck"][str(each["CardID"] // 100)]
            assert each["CardID"] % 100 < sheet["NumWidth"] * sheet["NumHeight"] - 1  # the last is the hidden face


def assert_none_overlap(objects):
    """Apart from what lies on a board, or in a stack. A tile is 2 units a side, and a card about 3 long."""

    def reach(each, axis):
        half = 1.1 if axis == "X" else 1.53
        return each["Transform"][f"scale{axis}"] * (
            half if "CustomDeck" in each else 1 if "CustomImage" in each else 0.7
        )

    for one, other in combinations(objects, 2):
        gaps = {axis: abs(one["Transform"][f"pos{axis}"] - other["Transform"][f"pos{axis}"]) for axis in "XYZ"}
        if all(gaps[axis] < reach(one, axis) + reach(other, axis) for axis in "XZ"):
            assert "CustomImage" in one or "CustomImage" in other
            assert gaps["Y"] > 0.2, (one["Nickname"], other["Nickname"])


class Written:
    def __init__(self, folder):
        self.folder = Path(folder)
        [file] = self.folder.glob("*.json")
        self.saved = json.loads(file.read_text(encoding="utf-8"))
        self.objects = self.saved["ObjectStates"]
        self.named = {each["Nickname"]: each for each in self.objects}

    def file(self, address):
        assert address.startswith(BASE)
        return self.folder / address.removeprefix(BASE)

    def picture(self, address):
        with Image.open(self.file(address)) as image:
            assert image.mode == "RGB"
            assert max(image.size) <= 4096
            return image.copy()
