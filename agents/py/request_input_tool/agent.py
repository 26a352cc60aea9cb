from google.adk.agents import LlmAgent
from google.adk.tools import request_input

root_agent = LlmAgent(
    name="booking",
    model="gemini-2.5-flash",
    instruction="Book a table, and ask for what is missing.",
    tools=[request_input],
)
