import asyncio

from google.adk import Workflow
from google.adk.workflow import JoinNode

on_bridge: list[str] = []


async def cross(name: str) -> int:
    on_bridge.append(name)
    await asyncio.sleep(0.01)
    load = len(on_bridge)
    on_bridge.remove(name)
    return load


async def cart() -> int:
    return await cross("cart")


async def herd() -> int:
    return await cross("herd")


root_agent = Workflow(
    name="bridge", max_concurrency=1, edges=[("START", (cart, herd), JoinNode(name="far_bank"))]
)
