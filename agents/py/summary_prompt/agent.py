import asyncio

from google.adk.agents import LlmAgent
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.apps.app import App, EventsCompactionConfig
from google.adk.apps.llm_event_summarizer import LlmEventSummarizer
from google.adk.models import Gemini


async def instruction(context: ReadonlyContext) -> str:
    """Waits as its twin has to."""
    return await asyncio.sleep(0.003, "Keep the log.")


root_agent = LlmAgent(name="lock_keeper", model="gemini-2.5-flash", instruction=instruction)
summarizer = LlmEventSummarizer(
    Gemini(model="gemini-2.5-flash"), prompt_template="Shorten this log.\n\n{conversation_history}"
)
compaction = EventsCompactionConfig(
    token_threshold=1000, event_retention_size=2, summarizer=summarizer
)
app = App(name="summary_prompt", root_agent=root_agent, events_compaction_config=compaction)
