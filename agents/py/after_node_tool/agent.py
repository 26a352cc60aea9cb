from typing import Any, cast

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node
from pydantic import BaseModel


class Job(BaseModel):
    subject: str


@node()
async def node_3(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_2 = Workflow(
    name="workflow_2",
    description="Does job 2.",
    input_schema=Job,
    edges=[("START", node_3)],
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[cast(Any, workflow_2)],
)


root_agent = agent_1
