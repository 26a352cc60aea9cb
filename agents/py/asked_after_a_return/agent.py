from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool


async def tool_3() -> Any:
    """Does job 3."""
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[FunctionTool(tool_3, require_confirmation=True)],
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    sub_agents=[agent_2],
)


root_agent = agent_1
