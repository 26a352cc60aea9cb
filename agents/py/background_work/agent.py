import asyncio

from google.adk.agents import LlmAgent

door_opened = asyncio.Event()
firings: list[asyncio.Task[str]] = []


async def fire() -> str:
    await door_opened.wait()
    return "glazed"


async def start_firing() -> dict[str, object]:
    """Starts the kiln, which keeps going after the turn."""
    firings.append(asyncio.create_task(fire()))
    return {"running": not firings[0].done()}


async def unload() -> dict[str, object]:
    """Opens the kiln and waits for the pots."""
    door_opened.set()
    return {"pots": await firings[0]}


root_agent = LlmAgent(
    name="kiln",
    model="gemini-2.5-flash",
    instruction="Fire the pots.",
    tools=[start_firing, unload],
)
