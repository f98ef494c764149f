"""Where whatever can be made again is kept. Apart from `compiled/cache.py`, which loads Numba."""

import os
from pathlib import Path

from platformdirs import user_cache_path


def cache_folder() -> Path:
    return Path(os.environ.get("WORKBENCH_CACHE") or user_cache_path("tabletop-workbench"))
