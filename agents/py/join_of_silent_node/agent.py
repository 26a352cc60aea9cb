from typing import Any

from google.adk import Context, Workflow
from google.adk.workflow import JoinNode, node


@node()
async def node_3(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    pass


fan_2 = JoinNode(name="fan_2")


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_3), ("START", node_4), (node_3, fan_2), (node_4, fan_2)],
)


root_agent = workflow_1
