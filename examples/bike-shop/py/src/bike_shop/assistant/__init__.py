"""The folder that `adk run` loads."""

from bike_shop.assistant.agent import root_agent

__all__ = ["root_agent"]
