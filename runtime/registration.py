"""Registers the models with `transformers` once it is imported, which takes seconds that many commands can spare."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

PACKAGE = __name__.partition(".")[0]


class Registrar:
    """An import hook. It waits until no module of ours is half imported, since registering needs them whole."""

    importing = 0

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        spec: Any = (
            PathFinder.find_spec(name, path) if name == "transformers" or name.startswith(f"{PACKAGE}.") else None
        )
        if spec and spec.loader:
            execute = spec.loader.exec_module

            def execute_and_register(module: ModuleType) -> None:
                del spec.loader.exec_module
                self.importing += 1
                try:
                    execute(module)
                finally:
                    self.importing -= 1
                self.register_if_ready()

            spec.loader.exec_module = execute_and_register
        return spec

    def register_if_ready(self) -> None:
        if sys.modules.get("transformers") and not self.importing and self in sys.meta_path:
            sys.meta_path.remove(self)
            import_module(f"{PACKAGE}.loading")


def register_with_transformers() -> None:
    sys.meta_path.insert(0, registrar := Registrar())
    registrar.register_if_ready()
