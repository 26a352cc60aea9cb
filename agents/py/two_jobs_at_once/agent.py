from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool


async def tool_2() -> Any:
    """Does job 2."""
    return {"done": True}


async def tool_3() -> Any:
    """Does job 3."""


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[LongRunningFunctionTool(tool_2), LongRunningFunctionTool(tool_3)],
)


root_agent = agent_1
