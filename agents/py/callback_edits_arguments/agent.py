from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import BaseTool, ToolContext


def heat(degrees: int) -> dict[str, object]:
    """Heats the pool."""
    return {"degrees": degrees}


def cap_heat(tool: BaseTool, args: dict[str, Any], tool_context: ToolContext) -> None:
    args["degrees"] = min(args["degrees"], 30)


root_agent = LlmAgent(
    name="lifeguard",
    model="gemini-2.5-flash",
    instruction="Look after the pool.",
    tools=[heat],
    before_tool_callback=cap_heat,
)
