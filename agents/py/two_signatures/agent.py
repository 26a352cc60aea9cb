from collections.abc import Iterator

from google.adk import Context, Workflow
from google.adk.events import RequestInput
from google.adk.workflow import node


@node(rerun_on_resume=True)
def sign(ctx: Context, node_input: str) -> Iterator[str | RequestInput]:
    if "signature" in ctx.resume_inputs:
        yield f"{node_input} is signed"
    else:
        yield RequestInput(
            message=f"Sign {node_input}?", interrupt_id="signature", response_schema=None
        )


@node(rerun_on_resume=True)
async def clerk(ctx: Context) -> str:
    await ctx.run_node(sign, "the lease")
    await ctx.run_node(sign, "the loan")
    return "filed"


root_agent = Workflow(name="notary", edges=[("START", clerk)])
