from google.adk.agents import LlmAgent
from google.adk.tools import load_memory, preload_memory

root_agent = LlmAgent(
    name="historian",
    model="gemini-2.5-flash",
    instruction="Recall the past.",
    tools=[load_memory, preload_memory],
)
