from typing import Any

from google.adk import Context, Event, Workflow
from google.adk.events import EventActions
from google.adk.workflow import node


@node()
async def node_4(ctx: Context, node_input: Any = None) -> Any:
    return {"done": True}


workflow_3 = Workflow(
    name="workflow_3",
    description="Does job 3.",
    edges=[("START", node_4)],
)


@node()
async def cycle_2(ctx: Context, node_input: Any = None) -> Any:
    ctx.state["cycle_2"] = ctx.state.get("cycle_2", 0) + 1
    return Event(
        output="cycle_2 ran",
        actions=EventActions(route="again" if ctx.state["cycle_2"] % 2 else "onward"),
    )


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", workflow_3), (workflow_3, cycle_2), (cycle_2, {"again": workflow_3})],
)


root_agent = workflow_1
