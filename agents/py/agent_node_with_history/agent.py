from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent


async def tool_6() -> Any:
    """Does job 6."""
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[tool_6],
)


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    include_contents="default",
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2), (agent_2, agent_3)],
)


root_agent = workflow_1
