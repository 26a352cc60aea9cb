from google.adk.agents import Context, LlmAgent
from google.adk.models import LlmRequest, LlmResponse
from google.genai import types


def refuse_after_hours(callback_context: Context, llm_request: LlmRequest) -> LlmResponse | None:
    if not callback_context.state.get("closed"):
        return None
    return LlmResponse(content=types.ModelContent("We are closed."))


root_agent = LlmAgent(
    name="doorman",
    model="gemini-2.5-flash",
    instruction="Let visitors in.",
    before_model_callback=refuse_after_hours,
)
