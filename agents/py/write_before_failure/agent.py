from typing import Any

from google.adk import Context, Workflow
from google.adk.workflow import node


@node()
async def node_2(ctx: Context, node_input: Any = None) -> Any:
    ctx.state["memo"] = "blue"
    raise RuntimeError("It jammed, as planned.")


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_2)],
)


root_agent = workflow_1
