from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


@node()
async def question_5(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_5?", response_schema=None)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_4), (node_4, question_5)],
)


root_agent = workflow_1
