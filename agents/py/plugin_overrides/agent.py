"""The state key `overrides` names the hook that returns a value. The others return nothing."""

from google.adk import Context
from google.adk.agents import InvocationContext, LlmAgent
from google.adk.apps import App
from google.adk.events import Event
from google.adk.models import LlmResponse
from google.adk.plugins import BasePlugin
from google.adk.tools import BaseTool, ToolContext
from google.genai import types


def says(text: str, role: str = "model") -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


def chosen(context: Context | InvocationContext, hook: str) -> bool:
    return bool(context.session.state["overrides"] == hook)


class Censor(BasePlugin):
    async def on_user_message_callback(
        self, *, invocation_context: InvocationContext, **_: object
    ) -> types.Content | None:
        return says("A polite request", "user") if chosen(invocation_context, "message") else None

    async def before_run_callback(
        self, *, invocation_context: InvocationContext
    ) -> types.Content | None:
        return says("Closed today.") if chosen(invocation_context, "run") else None

    async def on_event_callback(
        self, *, invocation_context: InvocationContext, event: Event
    ) -> Event | None:
        if not chosen(invocation_context, "event"):
            return None
        return Event(author=event.author, content=says("Blacked out."))

    async def before_agent_callback(
        self, *, callback_context: Context, **_: object
    ) -> types.Content | None:
        return says("The clerk is out.") if chosen(callback_context, "agent") else None

    async def before_model_callback(
        self, *, callback_context: Context, **_: object
    ) -> LlmResponse | None:
        if not chosen(callback_context, "request"):
            return None
        return LlmResponse(content=says("From the files."))

    async def after_model_callback(
        self, *, callback_context: Context, **_: object
    ) -> LlmResponse | None:
        if not chosen(callback_context, "reply"):
            return None
        return LlmResponse(content=says("Reworded."))

    async def on_model_error_callback(
        self, *, callback_context: Context, **_: object
    ) -> LlmResponse | None:
        if not chosen(callback_context, "failure"):
            return None
        return LlmResponse(content=says("Try later."))

    async def before_tool_callback(
        self, *, tool_context: Context, **_: object
    ) -> dict[str, object] | None:
        return {"letter": "withheld"} if chosen(tool_context, "call") else None

    async def after_tool_callback(
        self, *, tool_context: Context, **_: object
    ) -> dict[str, object] | None:
        return {"letter": "shortened"} if chosen(tool_context, "result") else None


class Latecomer(BasePlugin):
    async def before_tool_callback(self, *, tool_context: Context, **_: object) -> None:
        tool_context.state["second_plugin_ran"] = True


def open_letter(tool_context: ToolContext) -> dict[str, object]:
    """Opens the letter."""
    tool_context.state["opened"] = True
    return {"letter": "in full"}


def note_result(
    tool: BaseTool, args: dict[str, object], tool_context: Context, tool_response: dict[str, object]
) -> None:
    tool_context.state["own_callback_ran"] = True


app = App(
    name="plugin_overrides",
    root_agent=LlmAgent(
        name="clerk",
        model="gemini-2.5-flash",
        instruction="Handle the post.",
        tools=[open_letter],
        after_tool_callback=note_result,
    ),
    plugins=[Censor("censor"), Latecomer("latecomer")],
)
