"""A balancing workbench for tabletop games.

The names in `__all__` are the Python API, and `workbench.testing` is for pytest. All else is private.
"""

import sys
from typing import TYPE_CHECKING

from workbench.old_names import OldNames

sys.meta_path.insert(0, OldNames())

__all__ = ["Comparison", "Game", "Pack", "Playtest", "WorkbenchError", "compare", "load_pack", "playtest", "start"]

if TYPE_CHECKING:
    from workbench.api import Comparison, Game, Pack, Playtest, WorkbenchError, compare, load_pack, playtest, start
else:
    # Every command and worker imports this package, and none of them should wait for the API.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'workbench' has no attribute {name!r}")
        from workbench import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return list(__all__)
