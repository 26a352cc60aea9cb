from typing import Any, cast

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node
from pydantic import BaseModel


class Job(BaseModel):
    subject: str


@node()
async def node_10(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_9 = Workflow(
    name="workflow_9",
    description="Does job 9.",
    input_schema=Job,
    edges=[("START", node_10)],
)


agent_7 = LlmAgent(
    name="agent_7",
    description="Does job 7.",
    model="gemini-2.5-flash",
    instruction="Act as agent_7.",
    tools=[cast(Any, workflow_9)],
)


@node()
async def node_11(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_7), (agent_7, node_11)],
)


root_agent = workflow_1
