"""Released plug-in games import these modules by the names that they had then. Rows are added, never removed."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

_MOVED_TO_ENGINE = (
    "auditor contract course description faults invariants kernels match measures narration outcome pieces "
    "printables probes registry schema story targets"
)
# A row covers the modules inside it too. The first that fits is used.
OLD_NAMES = {
    "effects.kernels": "engine.effects",
    "effects": "language",
    "games.facts": "engine.examples",
    "games.seats": "engine.examples",
    **{f"games.{name}": f"engine.{name}" for name in _MOVED_TO_ENGINE.split()},
    "kernels.records": "language.records",
    "kernels": "engine.compiled",
    "reading.editing": "inputs.nodes",
    "reading": "inputs",
}


def present_name(module: str) -> str:
    for old, new in OLD_NAMES.items():
        if f"{module}.".startswith(f"workbench.{old}."):
            return module.replace(old, new, 1)
    return module


class OldNames:
    """An importer that gives the one present module under its old name, never a second copy of it."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return None if present_name(name) == name else ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        present = import_module(present_name(module.__name__))
        if not hasattr(present, "__path__"):  # an old package stays empty, since its modules went different ways
            sys.modules[module.__name__] = present
