"""Lets imports work during a call, when there are no files. All of this runs during the build."""

import dis
import json
import sys
import zlib
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import resolve_name, spec_from_loader
from pathlib import Path
from types import CodeType, ModuleType

LIBRARY = Path(json.__file__).parent.parent
# These need a screen, an installer or processes, and are a third of the library.
_USELESS = {"ensurepip", "idlelib", "pydoc_data", "test", "tkinter", "turtledemo", "venv"}


class _Library(SourceLoader):
    """The standard library's source. It imports much of itself late, such as each codec."""

    def __init__(self) -> None:
        self._paths: dict[str, str] = {}
        self._sources: dict[str, bytes] = {}
        for path in LIBRARY.rglob("*.py"):
            parts = path.relative_to(LIBRARY).with_suffix("").parts
            name = ".".join(parts).removesuffix(".__init__")
            if parts[0] not in _USELESS and name not in sys.modules:
                self._paths[name] = str(path)
                self._sources[str(path)] = zlib.compress(path.read_bytes())

    def find_spec(self, fullname: str, path: object, target: object = None) -> ModuleSpec | None:
        return spec_from_loader(fullname, self) if fullname in self._paths else None

    def get_filename(self, fullname: str) -> str:
        return self._paths[fullname]

    def get_data(self, path: str) -> bytes:
        return zlib.decompress(self._sources[path])


def prepare(own_folder: str) -> None:
    """Fails if a function of the plugin's imports what is not there, outside any `try`."""
    seen: set[str] = set()
    while modules := [each for name, each in sys.modules.items() if name not in seen]:
        seen.update(sys.modules)
        for module in modules:
            _load_late_imports(module, own_folder)
    sys.meta_path.append(_Library())


def _load_late_imports(module: ModuleType, own_folder: str) -> None:
    spec = getattr(module, "__spec__", None)
    loader = spec and spec.loader
    if not isinstance(loader, SourceFileLoader) or Path(loader.path).is_relative_to(LIBRARY):
        return
    code = loader.get_code(loader.name)
    for function in _functions(code) if code else ():
        guarded = [range(each.start, each.end) for each in dis.Bytecode(function).exception_entries]  # type: ignore[attr-defined]
        for step, name, members in _imports(function):
            try:
                _load(resolve_name(name, module.__package__), members)
            except Exception as error:
                is_guarded = any(step.offset in each for each in guarded)
                if loader.path.startswith(own_folder) and not is_guarded:
                    line = step.positions and step.positions.lineno
                    place = f"{loader.path.removeprefix(own_folder)}:{line}"
                    raise ImportError(f"{place} cannot import {name}: {error}") from error


def _load(name: str, members: tuple[str, ...]) -> None:
    if hasattr(import_module(name), "__path__"):
        for member in members:
            # A member of a package may be a module, or any other value.
            with suppress(ImportError):
                import_module(f"{name}.{member}")


def _functions(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _functions(constant)


def _imports(code: CodeType) -> Iterator[tuple[dis.Instruction, str, tuple[str, ...]]]:
    """An import is three steps: the count of its dots, the names after `import`, and itself."""
    steps = [each for each in dis.get_instructions(code) if each.opname != "EXTENDED_ARG"]
    for dots, members, step in zip(steps, steps[1:], steps[2:], strict=False):
        if step.opname == "IMPORT_NAME":
            yield step, "." * dots.argval + step.argval, members.argval or ()
