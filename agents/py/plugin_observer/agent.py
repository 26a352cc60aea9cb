from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.events import Event
from google.adk.plugins import BasePlugin, LoggingPlugin

# Hooks around a run have no event that could carry a write to the state.
SEEN: list[str] = []


class Observer(BasePlugin):
    async def on_user_message_callback(self, **_: object) -> None:
        SEEN.append("user message")

    async def before_run_callback(self, **_: object) -> None:
        SEEN.append("before run")

    async def on_event_callback(self, *, event: Event, **_: object) -> None:
        SEEN.append(f"event of {event.author}")

    async def after_run_callback(self, **_: object) -> None:
        SEEN.append("after run")

    async def before_model_callback(self, **_: object) -> None:
        SEEN.append("before model")

    async def after_model_callback(self, **_: object) -> None:
        SEEN.append("after model")

    async def before_tool_callback(self, **_: object) -> None:
        SEEN.append("before tool")

    async def after_tool_callback(self, **_: object) -> None:
        SEEN.append("after tool")


def read_log() -> dict[str, object]:
    """Reads what was seen since the last reading."""
    seen = SEEN.copy()
    SEEN.clear()
    return {"seen": seen}


app = App(
    name="plugin_observer",
    root_agent=LlmAgent(
        name="keeper", model="gemini-2.5-flash", instruction="Keep the log.", tools=[read_log]
    ),
    plugins=[LoggingPlugin(), Observer("observer")],
)
