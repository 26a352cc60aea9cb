from google.adk import Workflow
from google.adk.agents import LlmAgent

to_french = LlmAgent(name="to_french", model="gemini-2.5-flash", instruction="Say it in French.")
to_dutch = LlmAgent(name="to_dutch", model="gemini-2.5-flash", instruction="Say it in Dutch.")

root_agent = Workflow(name="translators", edges=[("START", to_french, to_dutch)])
