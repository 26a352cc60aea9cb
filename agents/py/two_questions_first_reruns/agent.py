from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node(rerun_on_resume=True)
async def question_2(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    if "question_2" in ctx.resume_inputs:
        yield {"told": ctx.resume_inputs["question_2"]}
    else:
        yield RequestInput(
            message="What for question_2?", response_schema=None, interrupt_id="question_2"
        )


@node()
async def question_3(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_3?", response_schema=None)


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", question_2), (question_2, question_3), (question_3, node_4)],
)


root_agent = workflow_1
