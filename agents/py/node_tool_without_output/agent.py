from typing import Any, cast

from google.adk import Context, Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import EventActions
from google.adk.workflow import node
from pydantic import BaseModel


class Job(BaseModel):
    subject: str


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


@node()
async def fork_3(ctx: Context, node_input: Any = None) -> Any:
    return Event(output="fork_3 ran", actions=EventActions(route="elsewhere"))


workflow_2 = Workflow(
    name="workflow_2",
    description="Does job 2.",
    input_schema=Job,
    edges=[("START", fork_3), (fork_3, {"node_4": node_4})],
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[cast(Any, workflow_2)],
)


root_agent = agent_1
