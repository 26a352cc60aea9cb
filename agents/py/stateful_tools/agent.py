from typing import Literal

from google.adk.agents import LlmAgent

devices = {"fan": "off", "lamp": "on"}


def read_device(device: str) -> str:
    """Reads a device."""
    return devices[device]


def switch(device: str, position: Literal["on", "off"]) -> dict[str, object]:
    """Switches a device."""
    devices[device] = position
    return dict(devices)


root_agent = LlmAgent(
    name="greenhouse",
    model="gemini-2.5-flash",
    instruction="Run the greenhouse.",
    tools=[read_device, switch],
)
