"""adk-python has no compactor for thoughts, so a callback takes the same ones out."""

from google.adk.agents import LlmAgent
from google.adk.agents.callback_context import CallbackContext
from google.adk.models import LlmRequest


def prune(callback_context: CallbackContext, llm_request: LlmRequest) -> None:
    for content in llm_request.contents[:-2]:
        content.parts = [part for part in content.parts or [] if not part.thought]


root_agent = LlmAgent(
    name="lock_keeper",
    model="gemini-2.5-flash",
    instruction="Keep the log.",
    before_model_callback=prune,
)
