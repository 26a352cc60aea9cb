from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent


async def tool_3() -> Any:
    """Does job 3."""
    return {"done": True}


async def tool_5() -> Any:
    """Does job 5."""
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[tool_3, tool_5],
)


agent_6 = LlmAgent(
    name="agent_6",
    description="Does job 6.",
    model="gemini-2.5-flash",
    instruction="Act as agent_6.",
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2), (agent_2, agent_6)],
)


root_agent = workflow_1
