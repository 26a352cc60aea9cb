from typing import Any

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmResponse


def note(facts: dict[str, Any]) -> dict[str, bool]:
    """Notes the facts."""
    return {"noted": True}


# The twin needs this, because adk-js would run each piece of a call.
def hide_pieces(callback_context: CallbackContext, llm_response: LlmResponse) -> LlmResponse | None:
    return LlmResponse(partial=True) if llm_response.partial else None


root_agent = LlmAgent(
    name="reporter",
    model="gemini-2.5-flash",
    instruction="Follow the race.",
    tools=[note],
    after_model_callback=hide_pieces,
)
