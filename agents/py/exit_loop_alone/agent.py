from google.adk.agents import LlmAgent
from google.adk.tools import exit_loop

root_agent = LlmAgent(
    name="proofreader",
    model="gemini-2.5-flash",
    instruction="Leave when the page is clean.",
    tools=[exit_loop],
)
