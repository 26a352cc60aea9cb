from google.adk import Context
from google.adk.agents import LlmAgent
from google.adk.models import LlmResponse
from google.genai import types


def note_confidence(callback_context: Context, llm_response: LlmResponse) -> None:
    callback_context.state["confidence"] = llm_response.avg_logprobs


root_agent = LlmAgent(
    name="oracle",
    model="gemini-2.5-flash",
    instruction="Foretell the day.",
    generate_content_config=types.GenerateContentConfig(response_logprobs=True, logprobs=2),
    after_model_callback=note_confidence,
)
