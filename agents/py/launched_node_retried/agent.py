from typing import Any

from google.adk import Context, Workflow
from google.adk.workflow import RetryConfig, node


@node(retry_config=RetryConfig(max_attempts=2, initial_delay=0.001, jitter=0))
async def node_15(ctx: Context, node_input: Any = None) -> Any:
    if ctx.attempt_count == 1:
        raise RuntimeError("It jammed, as planned.")
    return {"done": True}


@node(rerun_on_resume=True)
async def node_13(ctx: Context, node_input: Any = None) -> Any:
    await ctx.run_node(node_15, "A part.")
    return {"done": True}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_13)],
)


root_agent = workflow_1
