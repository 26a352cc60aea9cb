import asyncio
import json

from google.adk import Workflow
from google.adk.workflow import node

in_oven: list[str] = []


def read_order(node_input: str) -> object:
    return json.loads(node_input)


@node(parallel_worker=True, max_parallel_workers=1)
async def bake(node_input: str) -> str:
    if node_input == "ice":
        raise RuntimeError("It melts.")
    in_oven.append(node_input)
    await asyncio.sleep(0.01)
    baked = " and ".join(in_oven)
    in_oven.remove(node_input)
    return baked


root_agent = Workflow(name="bakery", edges=[("START", read_order, bake)])
