"""adk-python has no truncating compactor, so a callback keeps the same messages."""

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest


def truncate(callback_context: CallbackContext, llm_request: LlmRequest) -> None:
    del llm_request.contents[1:-2]


root_agent = LlmAgent(
    name="lock_keeper",
    model="gemini-2.5-flash",
    instruction="Keep the log.",
    before_model_callback=truncate,
)
