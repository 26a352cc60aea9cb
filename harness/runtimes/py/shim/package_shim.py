"""The `__init__.py` of a stand-in for an agent that must be imported by its full name."""

import importlib
import importlib.util
import json
import sys
from pathlib import Path
from types import ModuleType


def has_agent(module: ModuleType) -> bool:
    # A package's `app` may be anything, such as a web application or a submodule.
    is_app = hasattr(getattr(module, "app", None), "plugins")
    return is_app or hasattr(module, "root_agent")


def find_agent(name: str) -> ModuleType:
    """Looks where adk-python does: in the package, and then in its `agent` module."""
    module = importlib.import_module(name)
    if not has_agent(module) and importlib.util.find_spec(f"{name}.agent"):
        module = importlib.import_module(f"{name}.agent")
    if not has_agent(module):
        raise ImportError(f"No root_agent found in '{name}' or '{name}.agent'.")
    return module


target = json.loads(Path(__file__).with_name("target.json").read_text())
sys.path[:0] = target["roots"]
# Under adk-python's own loader, the agent's folder and those beside it have short names too.
sys.path.append(str(Path(target["folder"]).parent))
sys.modules[__name__].__path__.append(target["folder"])

real = find_agent(target["module"])
globals().update({key: getattr(real, key) for key in ("app", "root_agent") if hasattr(real, key)})
