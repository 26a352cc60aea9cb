from google.adk.agents import LlmAgent
from google.adk.models import Gemini
from google.genai import types

root_agent = LlmAgent(
    name="porter",
    model=Gemini(model="gemini-2.5-flash", retry_options=types.HttpRetryOptions(attempts=2)),
    instruction="Greet the guests.",
)
