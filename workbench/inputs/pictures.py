"""A designer's picture, made fit for a page: upright, in the screen's colours and no larger than it need be."""

import base64
import io
import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageCms, ImageOps

from workbench.inputs.problems import quoted

PIXELS = 720  # along its longer side: a card's width at 300 to the inch
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "AVIF", "TIFF", "BMP")
_UNREADABLE = "it is damaged, or is not a picture. Save it as PNG, JPEG, WebP or SVG."
_within: ContextVar[Path | None] = ContextVar("within", default=None)

warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)  # a scan is no attack, and there is a limit


@dataclass(frozen=True)
class Picture:
    media_type: str
    data: bytes

    @property
    def address(self) -> str:
        """For a page that has to hold it."""
        return f"data:{self.media_type};base64,{base64.b64encode(self.data).decode()}"


@contextmanager
def only_within(folder: Path | None) -> Iterator[None]:
    """In this block, no picture outside the folder is opened."""
    token = _within.set(folder)
    try:
        yield
    finally:
        _within.reset(token)


def picture_at(path: Path | None, pixels: int = PIXELS) -> Picture | None:
    """None if it cannot be used. `why_unusable` gives the reason."""
    found = _read(path, pixels) if path else None
    return found if isinstance(found, Picture) else None


def why_unusable(path: Path) -> str:
    found = _read(path, PIXELS)
    return found if isinstance(found, str) else ""


def _read(path: Path, pixels: int) -> Picture | str:
    if (folder := _within.get()) and not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        return "it is outside the pack's folder, where the studio does not go. Copy it in, and name the copy."
    if os.path.isdir(path):
        return "it is a folder. Name a file in it."
    if not os.path.isfile(path):
        with suppress(OSError):
            beside = {Path(name).stem.casefold(): name for name in os.listdir(path.parent)}
            if meant := get_close_matches(path.stem.casefold(), beside, 1, 0.8):
                return f"there is no such file. Did you mean {quoted(beside[meant[0]])}?"
        return f"there is no file at {os.path.abspath(path)}. Put it there, or correct the name."
    about = path.stat()
    return _converted(os.path.abspath(path), pixels, about.st_mtime_ns, about.st_size)


@lru_cache(maxsize=1024)
def _converted(path: str, pixels: int, *_version: int) -> Picture | str:
    try:
        if path.lower().endswith(".svg"):
            is_drawing = ElementTree.parse(path).getroot().tag == "{http://www.w3.org/2000/svg}svg"
            return Picture("image/svg+xml", Path(path).read_bytes()) if is_drawing else _UNREADABLE
        with Image.open(path, formats=_FORMATS) as opened:
            image = _for_the_screen(opened, pixels)
    except PermissionError:
        return "it cannot be opened. Close it in other programs."
    except Image.DecompressionBombError:
        return "it is too large. Save a copy of under 10,000 pixels a side."
    except (OSError, ValueError, SyntaxError, LookupError):
        return _UNREADABLE
    saved = io.BytesIO()
    if image.mode == "RGBA":
        image.save(saved, "PNG", compress_level=3)
        return Picture("image/png", saved.getvalue())
    image.save(saved, "JPEG", quality=90, subsampling=0)
    return Picture("image/jpeg", saved.getvalue())


def _for_the_screen(image: Image.Image, pixels: int) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        image = image.convert("I").point(lambda value: value / 256).convert("L")
    if image.has_transparency_data or image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGBA")
    image.thumbnail((pixels, pixels))
    image = ImageOps.exif_transpose(image)
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255 else "RGB"
    with suppress(ImageCms.PyCMSError):  # a profile that does not fit its picture
        if profile:
            image = (
                ImageCms.profileToProfile(image, io.BytesIO(profile), ImageCms.createProfile("sRGB"), outputMode=mode)
                or image
            )
    image = image.convert(mode)
    image.info.clear()
    return image
