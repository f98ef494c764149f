"""The Python API, which `workbench` itself exports. Each name, argument and method is a promise: add few."""

import logging

from workbench.api.errors import WorkbenchError
from workbench.api.packs import Pack, load_pack
from workbench.api.playing import compare, playtest
from workbench.api.results import Comparison, Playtest

__all__ = ["Comparison", "Pack", "Playtest", "WorkbenchError", "compare", "load_pack", "playtest"]

logging.getLogger("workbench").addHandler(logging.NullHandler())  # notices are printed only if the caller asks
