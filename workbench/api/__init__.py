"""The Python API, which `workbench` itself exports. Each name, argument and method is a promise: add few."""

import logging

from workbench.api.errors import WorkbenchError
from workbench.api.packs import Pack, load_pack
from workbench.api.playing import compare, playtest
from workbench.api.results import Comparison, Playtest
from workbench.api.single_game import Game, start

__all__ = ["Comparison", "Game", "Pack", "Playtest", "WorkbenchError", "compare", "load_pack", "playtest", "start"]

logging.getLogger("workbench").addHandler(logging.NullHandler())  # notices are printed only if the caller asks
