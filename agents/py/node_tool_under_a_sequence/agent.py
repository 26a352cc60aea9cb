from typing import Any, cast

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.workflow import node
from pydantic import BaseModel


class Job(BaseModel):
    subject: str


@node()
async def node_14(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_13 = Workflow(
    name="workflow_13",
    description="Does job 13.",
    input_schema=Job,
    edges=[("START", node_14)],
)


agent_12 = LlmAgent(
    name="agent_12",
    description="Does job 12.",
    model="gemini-2.5-flash",
    instruction="Act as agent_12.",
    tools=[cast(Any, workflow_13)],
)


sequence_11 = SequentialAgent(
    name="sequence_11",
    description="Does job 11.",
    sub_agents=[agent_12],
)


root_agent = sequence_11
