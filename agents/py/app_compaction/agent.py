from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.agents.context_cache_config import ContextCacheConfig
from google.adk.apps import App
from google.adk.apps.app import EventsCompactionConfig
from google.adk.models import LlmRequest
from google.adk.plugins import BasePlugin


class Doorbook(BasePlugin):
    async def before_model_callback(
        self, *, callback_context: Context, llm_request: LlmRequest
    ) -> None:
        callback_context.state["visits"] = callback_context.state.get("visits", 0) + 1


app = App(
    name="app_compaction",
    root_agent=LlmAgent(
        name="steward", model="gemini-2.5-flash", instruction="Look after the members."
    ),
    plugins=[Doorbook("doorbook")],
    events_compaction_config=EventsCompactionConfig(compaction_interval=2, overlap_size=0),
    context_cache_config=ContextCacheConfig(min_tokens=4096),
)
