from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Verdict(BaseModel):
    grade: int
    remark: str


async def tool_5() -> Any:
    """Does job 5."""
    return {"done": True}


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    output_schema=Verdict,
    mode="task",
    tools=[tool_5],
)


workflow_2 = Workflow(
    name="workflow_2",
    description="Does job 2.",
    edges=[("START", agent_3)],
)


root_agent = workflow_2
