from google.adk.agents import LlmAgent
from google.adk.tools import get_user_choice

root_agent = LlmAgent(
    name="parlour", model="gemini-2.5-flash", instruction="Sell ice cream.", tools=[get_user_choice]
)
