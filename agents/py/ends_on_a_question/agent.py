from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node()
async def question_2(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_2?", response_schema=None)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", question_2)],
)


root_agent = workflow_1
