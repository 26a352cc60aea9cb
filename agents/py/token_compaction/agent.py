import asyncio

from google.adk.agents import LlmAgent
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.apps.app import App, EventsCompactionConfig


def read_gauge(place: str) -> dict[str, object]:
    """Reads the river gauge."""
    return {"place": place, "metres": 3}


async def instruction(context: ReadonlyContext) -> str:
    """Waits as its twin has to."""
    return await asyncio.sleep(0.003, "Keep the log.")


root_agent = LlmAgent(
    name="lock_keeper", model="gemini-2.5-flash", instruction=instruction, tools=[read_gauge]
)
compaction = EventsCompactionConfig(token_threshold=1000, event_retention_size=2)
app = App(name="token_compaction", root_agent=root_agent, events_compaction_config=compaction)
