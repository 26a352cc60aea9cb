from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node()
async def node_2(ctx: Context, node_input: Any = None) -> Any:
    ctx.state["runs"] = ctx.state.get("runs", 0) + 1


@node()
async def question_3(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_3?", response_schema=None)


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_2), (node_2, question_3), (question_3, node_4)],
)


root_agent = workflow_1
