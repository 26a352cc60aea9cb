"""Learns from real runs which modules and schemas the installed runtime needs.

A child notes what it had to import and build. The fork server then does that work once, before the
next fork. Packages that only an agent imports are left out, because importing them could change
what other agents see.
"""

import contextlib
import importlib
import json
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

RUNTIME_PACKAGES = ("google.adk.", "google.genai.")

# A run whose agent pulls in more than this uses an optional feature, such as A2A or MCP. What it
# needed is loaded again only when that agent runs.
MAX_AGENT_IMPORTS_OF_A_TYPICAL_RUN = 40


LIBRARY_FOLDERS = tuple({sys.prefix, sys.base_prefix, sys.base_exec_prefix})

# Pydantic models whose schemas the fork server has not built, by module and name.
unbuilt_models: dict[str, Any] = {}


class ImportWatcher:
    """Sits first among a child's import finders, finds nothing, and notes who asked for what."""

    def __init__(self, notes_file: str, number: int) -> None:
        self.notes_file = notes_file
        # Looking at every model makes a fork copy the pages that they lie on, so few runs do it.
        self.checks_models = number < 4 or number % 16 == 0
        self.importers: dict[str, str] = {}
        self.agent_imports = 0
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        callers = list(calling_modules(sys._getframe(1)))
        self.importers.setdefault(name, callers[0] if callers else "")
        self.agent_imports += any(
            each in self.importers and not is_library(each) for each in callers
        )

    def write_notes(self) -> None:
        with contextlib.suppress(Exception):
            modules = self.runtime_imports()
            models = unbuilt_models if self.checks_models or modules else {}
            notes = {
                "modules": modules,
                "models": [key for key, model in models.items() if is_built(model)],
                "typical": self.agent_imports <= MAX_AGENT_IMPORTS_OF_A_TYPICAL_RUN,
            }
            Path(self.notes_file).write_text(json.dumps(notes))

    def runtime_imports(self) -> list[str]:
        wanted: dict[str, None] = {}
        for name, importer in self.importers.items():
            by_runtime = importer in wanted or (
                importer not in self.importers and is_library(importer)
            )
            if name.startswith(RUNTIME_PACKAGES) or (by_runtime and is_library(name)):
                wanted[name] = None
        return [name for name in wanted if name in sys.modules]


class Preloader:
    """The fork server's side. What runs needed is kept in a file for the next start."""

    def __init__(self, memory_file: str) -> None:
        self.memory_file = Path(memory_file)
        self.memory: dict[str, dict[str, list[str]]] = read_json(self.memory_file)
        self.prepared: set[str] = set()
        self.waiting: list[dict[str, Any]] = []

    def take_note(self, job: dict[str, Any]) -> None:
        notes = read_json(Path(job["notes"]))
        if not (notes.get("modules") or notes.get("models")):
            return
        self.waiting.append(notes)
        for_all, for_agent = memory_keys(job)
        remembered = self.memory.setdefault(for_all if notes["typical"] else for_agent, {})
        for kind in ("modules", "models"):
            remembered[kind] = list(dict.fromkeys(remembered.get(kind, []) + notes[kind]))
        self.save()

    def prepare(self, job: dict[str, Any]) -> None:
        for key in memory_keys(job):
            if key not in self.prepared and key in self.memory:
                self.waiting.append(self.memory[key])
            self.prepared.add(key)
        while self.waiting:
            load(self.waiting.pop(0))

    def save(self) -> None:
        # The memory only saves time, so a cache that cannot be written is no error.
        with contextlib.suppress(OSError):
            self.memory_file.parent.mkdir(parents=True, exist_ok=True)
            draft = self.memory_file.with_suffix(f".{os.getpid()}")
            draft.write_text(json.dumps(self.memory))
            draft.replace(self.memory_file)


def memory_keys(job: dict[str, Any]) -> tuple[str, str]:
    subcommand = job["args"][0]
    return subcommand, f"{subcommand} {job['agent']}"


def load(notes: dict[str, Any]) -> None:
    # Whatever fails here is left to the children, where it fails as it would in a fresh process.
    for name in notes.get("modules", []):
        with contextlib.suppress(Exception):
            importlib.import_module(name)
    find_unbuilt_models()
    for key in notes.get("models", []):
        if model := unbuilt_models.pop(key, None):
            with contextlib.suppress(Exception):
                model.model_rebuild()


def find_unbuilt_models() -> None:
    unbuilt_models.clear()
    models = [importlib.import_module("pydantic").BaseModel]
    for model in models:
        models.extend(model.__subclasses__())
        if not is_built(model):
            unbuilt_models[f"{model.__module__}:{model.__qualname__}"] = model


def is_built(model: Any) -> bool:
    return bool(model.__dict__.get("__pydantic_complete__", True))


def is_library(name: str) -> bool:
    spec = getattr(sys.modules.get(name), "__spec__", None)
    if spec is None:
        return False
    places = [spec.origin] if spec.has_location else list(spec.submodule_search_locations or [])
    return all(place.startswith(LIBRARY_FOLDERS) for place in places)


def calling_modules(frame: FrameType | None) -> Iterator[str]:
    while frame:
        name = frame.f_globals.get("__name__", "")
        if "importlib" not in name:
            yield name
        frame = frame.f_back


def read_json(file: Path) -> dict[str, Any]:
    try:
        value = json.loads(file.read_text())
    except (OSError, ValueError):
        return {}
    return value if isinstance(value, dict) else {}
