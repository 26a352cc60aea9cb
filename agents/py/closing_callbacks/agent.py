from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.genai import types


def count_visit(callback_context: CallbackContext) -> None:
    callback_context.state["visits"] = callback_context.state.get("visits", 0) + 1


def greet_regular(callback_context: CallbackContext) -> types.Content | None:
    return (
        types.ModelContent("The next one is free.")
        if callback_context.state["visits"] > 1
        else None
    )


def mark_stranger(callback_context: CallbackContext) -> None:
    callback_context.state["stranger_at"] = callback_context.state["visits"]


root_agent = LlmAgent(
    name="barber",
    model="gemini-2.5-flash",
    instruction="Cut hair.",
    after_agent_callback=[count_visit, greet_regular, mark_stranger],
)
