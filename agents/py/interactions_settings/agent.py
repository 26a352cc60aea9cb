from google.adk.agents import LlmAgent
from google.adk.models import Gemini
from google.adk.tools import google_search, url_context
from google.genai import types

root_agent = LlmAgent(
    name="editor",
    model=Gemini(model="gemini-2.5-flash", use_interactions_api=True),
    instruction="Check the facts.",
    tools=[google_search, url_context],
    generate_content_config=types.GenerateContentConfig(
        temperature=0.5, top_p=0.75, max_output_tokens=64, stop_sequences=["END"]
    ),
)
