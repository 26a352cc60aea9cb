from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool

agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    disallow_transfer_to_parent=True,
)


async def tool_2() -> Any:
    """Does job 2."""
    return {"done": True}


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[LongRunningFunctionTool(tool_2)],
    sub_agents=[agent_3],
)


root_agent = agent_1
