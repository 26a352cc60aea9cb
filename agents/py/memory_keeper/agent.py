"""Keeps each conversation in memory. `MEMORY_TOOL` names the way in which the model gets at it."""

import os
from typing import Any

from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext, load_memory, preload_memory


async def recall(query: str, tool_context: ToolContext) -> dict[str, object]:
    """Searches earlier conversations."""
    response = await tool_context.search_memory(query)
    return {
        "found": [
            f"{memory.author}: {part.text}"
            for memory in response.memories
            for part in memory.content.parts or []
        ]
    }


async def remember(callback_context: Context) -> None:
    await callback_context.add_session_to_memory()


TOOLS: dict[str, Any] = {"recall": recall, "load": load_memory, "preload": preload_memory}

root_agent = LlmAgent(
    name="diarist",
    model="gemini-2.5-flash",
    instruction="Keep the diary.",
    tools=[TOOLS[os.environ["MEMORY_TOOL"]]],
    after_agent_callback=remember,
)
