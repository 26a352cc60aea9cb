from google.adk import Context, Workflow
from google.adk.workflow import node


def climb(node_input: int) -> int:
    return node_input + 400


@node(rerun_on_resume=True)
async def ascent(ctx: Context) -> str:
    height = 0
    while height < 1000:
        height = await ctx.run_node(climb, height)
    return f"summit at {height}"


root_agent = Workflow(name="climber", edges=[("START", ascent)])
