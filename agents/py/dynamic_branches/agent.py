import asyncio

from google.adk import Context, Workflow
from google.adk.workflow import node


def forage(node_input: str) -> int:
    return len(node_input)


@node(rerun_on_resume=True)
async def queen(ctx: Context, node_input: str) -> int:
    flights = [ctx.run_node(forage, flower, use_sub_branch=True) for flower in node_input.split()]
    return sum(await asyncio.gather(*flights))


root_agent = Workflow(name="hive", edges=[("START", queen)])
