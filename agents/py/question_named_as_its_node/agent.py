from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node(rerun_on_resume=True)
async def question_5(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    if "question_5" in ctx.resume_inputs:
        yield {"told": ctx.resume_inputs["question_5"]}
    else:
        yield RequestInput(
            message="What for question_5?", response_schema=None, interrupt_id="question_5"
        )


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", question_5)],
)


root_agent = workflow_1
