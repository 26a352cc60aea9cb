from google.adk.agents import LlmAgent
from google.adk.agents.context_cache_config import ContextCacheConfig
from google.adk.apps import App


def sunrise(day: int) -> dict[str, object]:
    """Tells the hour of sunrise."""
    return {"hour": 8 - day // 60}


def moon(day: int) -> dict[str, object]:
    """Tells the age of the moon."""
    return {"days": day % 29}


app = App(
    name="context_cache",
    root_agent=LlmAgent(
        name="almanac",
        model="gemini-2.5-flash",
        instruction="Answer from the tables. " * 400,
        tools=[sunrise, moon],
    ),
    context_cache_config=ContextCacheConfig(min_tokens=4096, ttl_seconds=600),
)
