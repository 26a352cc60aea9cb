from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext


async def tool_2(tool_context: ToolContext) -> Any:
    """Does job 2."""
    tool_context.state["memo"] = "paid"
    return {"done": True}


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1. The order is {memo}.",
    tools=[FunctionTool(tool_2, require_confirmation=True)],
)


root_agent = agent_1
