"""The folder of an export. Only files that an export wrote, and that nobody has changed since, are ever replaced."""

import hashlib
import io
import json
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image

from workbench.engine.drafts import drafting
from workbench.inputs.problems import Place, quoted, refusal
from workbench.runs.folder import locked, writing_to

MANIFEST, FORMAT = "export.manifest", 1
SCRATCH = "export.unfinished"
LONGEST_STEM = 40
_OUR_NAME = re.compile(r"((pieces|sheets)/)?[a-z0-9-]+\.(png|jpg|pdf|json)")

Owned = set[tuple[str, str]]  # each file's name and digest


class Draft:
    """The files of an export, kept aside until all are made."""

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.digests = scratch, dict[str, str]()

    def add(self, name: str, data: bytes) -> str:
        (self.scratch / name).parent.mkdir(exist_ok=True)
        (self.scratch / name).write_bytes(data)
        self.digests[name] = digest(data)
        return name

    def add_picture(self, stem: str, image: Image.Image, suffix: str = "png") -> str:
        """The name ends in a digest, since Tabletop Simulator never fetches an address twice."""
        data = encoded(image, suffix)
        return self.add(f"{stem}-{digest(data)[:8]}.{suffix}", data)

    def picture(self, name: str) -> Image.Image:
        return Image.open(io.BytesIO((self.scratch / name).read_bytes()))


def encoded(image: Image.Image, suffix: str) -> bytes:
    saved = io.BytesIO()
    if suffix == "png":
        image.save(saved, "PNG", compress_level=3)
    else:
        image.save(saved, "JPEG", quality=90, subsampling=0)
    return saved.getvalue()


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def stem_of(*names: str) -> str:
    """Plain letters and digits, which every disk and every web host leaves alone."""
    letters = unicodedata.normalize("NFKD", " ".join(names)).casefold()
    words = re.findall("[a-z0-9]+", "".join(each for each in letters if not unicodedata.combining(each)))
    return "-".join(words)[:LONGEST_STEM].rstrip("-")


@contextmanager
def replacing(folder: Path, place: Place) -> Iterator[Draft]:
    """Whole or not at all."""
    with writing_to(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with locked(folder):
            owned, scratch = _read_manifest(folder, place), folder / SCRATCH
            shutil.rmtree(scratch, ignore_errors=True)  # left by an export that was killed
            scratch.mkdir()  # in here, since a browser installed as a snap cannot see the system's temporary folder
            try:
                yield (draft := Draft(scratch))
                _publish(draft, folder, owned, place)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)


def files_in(folder: Path) -> list[str]:
    """The names of those that the last export wrote there."""
    return sorted(name for name in dict(_read_manifest(folder, Place(str(folder)))) if (folder / name).is_file())


def _publish(draft: Draft, folder: Path, owned: Owned, place: Place) -> None:
    fresh = set(draft.digests.items())
    found = {name: _digest_at(folder / name) for name, _ in owned | fresh if os.path.lexists(folder / name)}
    for name in draft.digests:
        if name in found and (name, found[name]) not in owned | fresh:
            why = "was changed after it was exported" if name in dict(owned) else "was not made by `export`"
            raise refusal(place, f"{quoted(name)} {why}, so it will not be replaced. Move it, or name another folder.")
        (folder / name).parent.mkdir(exist_ok=True)
    # In this order, so that if it is stopped the saved object has all its pictures and each file is accounted for.
    _write_manifest(folder, owned | fresh)
    for name in sorted(draft.digests, key=lambda name: name.endswith(".json")):
        (draft.scratch / name).replace(folder / name)
    for name, _ in set(found.items()) & owned:
        if name not in draft.digests:
            (folder / name).unlink()
    _write_manifest(folder, fresh)


def _digest_at(path: Path) -> str:
    return digest(path.read_bytes()) if path.is_file() else ""


def _read_manifest(folder: Path, place: Place) -> Owned:
    if not os.path.lexists(folder / MANIFEST):
        return set()
    with suppress(ValueError, LookupError, TypeError):
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format"] == FORMAT:
            return {(name, str(found)) for name, found in stored["files"] if _OUR_NAME.fullmatch(name)}
    raise refusal(place, f"`{MANIFEST}` is damaged, or is from a newer workbench. Name another folder.")


def _write_manifest(folder: Path, owned: Owned) -> None:
    with drafting(folder / MANIFEST) as draft:
        draft.write_text(json.dumps({"format": FORMAT, "files": sorted(owned)}), encoding="utf-8")
