import asyncio

from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext


async def count(bird: str, seen: int, tool_context: ToolContext) -> dict[str, object]:
    """Records a count under the bird's own key."""
    await asyncio.sleep(0)
    tool_context.state[bird] = seen
    return {"recorded": bird}


async def list_bird(bird: str, seen: int, tool_context: ToolContext) -> dict[str, object]:
    """Records a count in the shared list."""
    await asyncio.sleep(0)
    tool_context.state["birds"] = {bird: seen}
    return {"listed": bird}


root_agent = LlmAgent(
    name="tally", model="gemini-2.5-flash", instruction="Count the birds.", tools=[count, list_bird]
)
