from google.adk.agents import LlmAgent
from google.adk.apps import App

app = App(name="novelist", root_agent=LlmAgent(name="writer", model="gemini-2.5-flash"))
