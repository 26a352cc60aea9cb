from typing import Any, cast

from google.adk import Workflow
from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Job(BaseModel):
    subject: str


async def tool_4() -> Any:
    """Does job 4."""
    return {"done": True}


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    tools=[tool_4],
)


workflow_2 = Workflow(
    name="workflow_2",
    description="Does job 2.",
    input_schema=Job,
    edges=[("START", agent_3)],
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[cast(Any, workflow_2)],
)


root_agent = agent_1
