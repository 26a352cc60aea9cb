import os
from typing import Literal
from unittest.mock import patch

from google.adk.agents import LlmAgent
from google.adk.features import FeatureName, is_feature_enabled

# adk-python exports no way to declare a feature or to lift an override, so both are kept here.
defaults: dict[str, bool] = {}
overrides: dict[str, bool] = {}


def is_known(name: str) -> bool:
    return name in defaults or name in FeatureName.__members__


def is_on(name: str) -> bool:
    if name in overrides:
        return overrides[name]
    if name not in defaults:
        return is_feature_enabled(FeatureName[name])
    for prefix, on in [("ADK_ENABLE_", True), ("ADK_DISABLE_", False)]:
        if os.environ.get(prefix + name, "").lower() in ("1", "true"):
            return on
    return defaults[name]


def declare(name: str, stage: Literal["WIP", "EXPERIMENTAL", "STABLE"], on: bool) -> dict[str, str]:
    """Declares a feature."""
    defaults[name] = on
    return {"stage": stage.lower()}


def override(name: str, to: Literal["on", "off", "free"]) -> dict[str, bool]:
    """Forces a feature on or off, or lets it go."""
    if not is_known(name):
        return {"refused": True}
    if to == "free":
        overrides.pop(name, None)
    else:
        overrides[name] = to == "on"
    return {"done": True}


async def check(name: str, env: dict[str, str]) -> dict[str, bool]:
    """Says whether a feature is on under these variables."""
    with patch.dict(os.environ, env):
        return {"on": is_on(name)} if is_known(name) else {"refused": True}


def try_out(name: str, on: bool) -> dict[str, bool]:
    """Forces a feature for a moment."""
    if not is_known(name):
        return {"refused": True, "ran": False}
    with patch.dict(overrides, {name: on}):
        during = is_on(name)
    return {"during": during, "after": is_on(name), "ran": True}


root_agent = LlmAgent(
    name="keeper",
    model="gemini-2.5-flash",
    instruction="Mind the switches.",
    tools=[declare, override, check, try_out],
)
