from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.models import LlmRequest


def forget(callback_context: Context, llm_request: LlmRequest) -> None:
    llm_request.contents = llm_request.contents[-3:]


root_agent = LlmAgent(
    name="goldfish", model="gemini-2.5-flash", instruction="Chat.", before_model_callback=forget
)
