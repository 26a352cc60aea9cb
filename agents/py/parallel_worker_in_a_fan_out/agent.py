from typing import Any

from google.adk import Context, Workflow
from google.adk.workflow import JoinNode, node


@node()
async def node_7(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


@node(parallel_worker=True)
async def node_8(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


fan_6 = JoinNode(name="fan_6")


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_7), ("START", node_8), (node_7, fan_6), (node_8, fan_6)],
)


root_agent = workflow_1
