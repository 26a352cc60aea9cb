import asyncio

from google.adk import Context, Workflow
from google.adk.workflow import RetryConfig, node


class SnagError(Exception):
    pass


class StormError(Exception):
    pass


RETRIES = RetryConfig(max_attempts=2, initial_delay=0.001, jitter=0, exceptions=["SnagError"])


@node(retry_config=RETRIES, timeout=1)
async def cast(ctx: Context, node_input: str) -> str:
    if node_input == "weeds":
        raise SnagError(f"Snagged on cast {ctx.attempt_count}.")
    if node_input == "storm":
        raise StormError(f"Blown off on cast {ctx.attempt_count}.")
    if node_input == "calm":
        await asyncio.sleep(1.4)
    return "a perch"


root_agent = Workflow(name="angler", edges=[("START", cast)])
