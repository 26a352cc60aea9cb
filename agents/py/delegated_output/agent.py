from google.adk import Context, Workflow
from google.adk.workflow import node


def sign(node_input: str) -> str:
    return f"{node_input}, signed"


@node(rerun_on_resume=True)
async def mayor(ctx: Context, node_input: str) -> None:
    await ctx.run_node(sign, node_input, use_as_output=True)


def file_away(node_input: str) -> str:
    return f"filed: {node_input}"


root_agent = Workflow(name="deputy", edges=[("START", mayor, file_away)])
