from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool


async def tool_4() -> Any:
    """Does job 4."""
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[FunctionTool(tool_4, require_confirmation=True)],
)


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    sub_agents=[agent_2, agent_3],
)


root_agent = agent_1
