from google.adk.agents import LlmAgent
from google.adk.models import Gemini
from google.adk.tools import google_search

root_agent = LlmAgent(
    name="guide",
    model=Gemini(model="models/gemini-2.5-flash"),
    instruction="Look it up.",
    tools=[google_search],
)
