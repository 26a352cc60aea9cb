from typing import Any, cast

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node
from pydantic import BaseModel


class Verdict(BaseModel):
    grade: int
    remark: str


class Job(BaseModel):
    subject: str


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_3 = Workflow(
    name="workflow_3",
    description="Does job 3.",
    input_schema=Job,
    edges=[("START", node_4)],
)


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    output_schema=Verdict,
    tools=[cast(Any, workflow_3)],
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2)],
)


root_agent = workflow_1
