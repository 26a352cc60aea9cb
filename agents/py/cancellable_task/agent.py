"""adk-js exports a Task to stand in for the one that Python has built in."""

import asyncio

from stored_rows import Json, row_agent


async def watch(row: Json) -> Json:
    async def bake() -> str:
        await asyncio.sleep(0)
        if row["ending"] == "raises":
            raise RuntimeError("The oven is cold.")
        return "baked"

    work = bake()
    task = asyncio.create_task(work)
    report = {"doneAtFirst": task.done(), "keepsWork": task.get_coro() is work}
    if row["ending"] == "cancelled":
        task.cancel()
    try:
        result = await task
    except asyncio.CancelledError:
        result = "cancelled"
    except RuntimeError:
        result = "raised"
    return report | {"result": result, "doneAtLast": task.done()}


root_agent = row_agent("cancellable_task", watch)
