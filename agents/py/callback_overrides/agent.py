from typing import Any

from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.models import LlmResponse
from google.adk.tools import BaseTool, ToolContext
from google.genai import types


def next_crossing(port: str) -> dict[str, object]:
    """Finds the next crossing."""
    return {"port": port, "leaves": "09:00"}


def close_north(
    tool: BaseTool, args: dict[str, Any], tool_context: ToolContext
) -> dict[str, object] | None:
    return {"cancelled": True} if args["port"] == "north" else None


def shout(callback_context: Context, llm_response: LlmResponse) -> LlmResponse | None:
    parts = llm_response.content.parts if llm_response.content else None
    text = parts[0].text if parts else None
    return LlmResponse(content=types.ModelContent(text.upper())) if text else None


root_agent = LlmAgent(
    name="ferry",
    model="gemini-2.5-flash",
    instruction="Announce the crossings.",
    tools=[next_crossing],
    before_tool_callback=close_north,
    after_model_callback=shout,
)
