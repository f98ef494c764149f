"""The colours and pictures that a designer gives to pieces. No game depends on them, so a fault is only a warning."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from workbench.inputs.drawn import COLOUR_KEYS, LOOK_KEYS, PICTURE_KEYS, Drawn
from workbench.inputs.nodes import Entry, Mapping, Node, Scalar, as_key
from workbench.inputs.problems import Place, Problem, quoted

_WORKBOOK = re.compile(r"(.*\.(?:xls[xmb]?|ods)), sheet .*", re.IGNORECASE | re.DOTALL)
_FILE_NAME = re.compile(r"[/\\]|\.[A-Za-z]\w{1,3}$")
_COMMENTED_CODE = re.compile(r"colou?r\s*:\s+(#[0-9a-f]{3,8})\b", re.IGNORECASE)
_LIGHTEST_UNDER_WHITE = 0.179  # the luminance at which black and white stand out alike, by over 4.5 to 1


@dataclass(frozen=True)
class Look:
    colour: str = ""  # as `#rrggbb`
    picture: Path | None = None  # which may be gone, or be no picture: see `pictures.py`

    def __bool__(self) -> bool:
        return bool(self.colour or self.picture)

    @property
    def ink(self) -> str:
        """Black or white, whichever is easier to read on its colour."""
        parts = (part / 255 for part in bytes.fromhex(self.colour[1:] or "ffffff"))
        red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return "#000000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > _LIGHTEST_UNDER_WHITE else "#ffffff"


PLAIN = Look()


def look_of(spec: object) -> Look:
    """That of a model which is `Drawn`. Any other is plain."""
    return look_in({key: getattr(spec, key) for key in LOOK_KEYS}) if isinstance(spec, Drawn) else PLAIN


def look_in(written: dict[str, Node | None]) -> Look:
    values = {key: node for key in LOOK_KEYS if isinstance(node := written.get(key), Scalar) and node.text.strip()}
    colours = (read_colour(values[key].text) for key in COLOUR_KEYS if key in values)
    pictures = (_path(values[key]) for key in PICTURE_KEYS if key in values)
    return Look(next(filter(None, colours), ""), next(pictures, None))


def read_colour(text: str) -> str:
    """Any that CSS knows, with or without spaces or its `#`. Empty if it is none."""
    from PIL import ImageColor  # slow to load

    word = re.sub(r"[\s_-]", "", text)
    try:
        parts = ImageColor.getrgb(f"#{word}" if re.fullmatch("[0-9A-Fa-f]{6}", word) else word)
        return f"#{bytes(parts[:3]).hex()}"
    except ValueError:
        return ""


def is_meant_as_look(entry: Entry) -> bool:
    """`colour: spades` and `image: 3` are not."""
    if not isinstance(value := entry.value, Scalar):
        return False
    if as_key(entry.key.text) in COLOUR_KEYS:
        return value.is_missing or value.text.startswith("#") or bool(read_colour(value.text))
    return bool(_FILE_NAME.search(value.text.strip()))


def decoration_in(tree: Mapping, *sections: str) -> Iterator[Entry]:
    """For `Design.decoration`: the looks of everything in these sections, and the `backs`."""
    for group in (tree.get(section) for section in (*sections, "backs")):
        for each in group.entries.values() if isinstance(group, Mapping) else ():
            if isinstance(each.value, Mapping):
                yield from (entry for key, entry in each.value.entries.items() if key in LOOK_KEYS)


def faults_in(decoration: Iterable[Entry]) -> list[Problem]:
    """This opens every picture, so only what checks or draws a pack asks. Each fault is given at its first place."""
    found: dict[str, Place] = {}
    for entry in decoration:
        if isinstance(value := entry.value, Scalar):
            found.setdefault(
                (_colour_fault if as_key(entry.key.text) in COLOUR_KEYS else _picture_fault)(value), value.place
            )
    return [Problem(place, message) for message, place in found.items() if message]


def _colour_fault(value: Scalar) -> str:
    from PIL import ImageColor

    if value.is_missing and (code := _COMMENTED_CODE.search(value.place.line_text)):
        return f'A `#` starts a comment, so this colour is not read. Put it in quotes: `"{code[1]}"`.'
    if not value.text.strip() or read_colour(value.text):
        return ""
    meant = get_close_matches(value.text.casefold(), ImageColor.colormap, 1, 0.75)
    fix = f"Did you mean `{meant[0]}`?" if meant else 'Write a name such as `teal`, or a code such as `"#1b6b5a"`.'
    return f"{quoted(value.text)} is not a colour, so it is left off. {fix}"


def _picture_fault(value: Scalar) -> str:
    from workbench.inputs.pictures import why_unusable

    if re.match(r"\s*https?://", value.text, re.IGNORECASE):
        why = "it is on the web. Save it beside the pack, and name that file."
    else:
        why = why_unusable(_path(value)) if value.text.strip() else ""
    return why and f"The picture {quoted(value.text)} is left off: {why}"


def _path(value: Scalar) -> Path:
    """One given with `--set` is found from the current folder. A pack written on Windows has to load elsewhere too."""
    place = value.place
    source = workbook[1] if place.cell and (workbook := _WORKBOOK.fullmatch(place.source)) else place.source
    folder = Path() if place.line is None else Path(source).parent
    return folder / os.path.expanduser(value.text.strip().replace("\\", "/").replace("\0", ""))
