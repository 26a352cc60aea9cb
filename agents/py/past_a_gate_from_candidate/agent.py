from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool


async def tool_3() -> Any:
    """Does job 3."""
    return {"done": True}


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[FunctionTool(tool_3, require_confirmation=True)],
)


root_agent = agent_1
