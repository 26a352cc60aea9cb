from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import BaseTool, ToolContext
from pydantic import BaseModel


class Rainfall(BaseModel):
    mm: int


def read_gauge() -> dict[str, object]:
    """Reads the rain gauge."""
    return {"mm": 4}


def note_tool(tool: BaseTool, args: dict[str, Any], tool_context: ToolContext) -> None:
    tool_context.state["last_tool"] = tool.name


root_agent = LlmAgent(
    name="observer",
    model="gemini-2.5-flash",
    instruction="Report the rain.",
    tools=[read_gauge],
    output_schema=Rainfall,
    before_tool_callback=note_tool,
)
