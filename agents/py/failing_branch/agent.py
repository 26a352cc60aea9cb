import asyncio

from google.adk import Workflow


async def boil() -> str:
    await asyncio.sleep(0.3)
    return "boiled"


def light() -> str:
    raise RuntimeError("No gas.")


def serve() -> str:
    return "served"


root_agent = Workflow(name="stove", edges=[("START", (boil, light)), (boil, serve)])
