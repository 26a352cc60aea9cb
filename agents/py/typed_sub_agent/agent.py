from google.adk.agents import LlmAgent
from pydantic import BaseModel

MODEL = "gemini-2.5-flash"


class Speed(BaseModel):
    knots: int


logger = LlmAgent(name="logger", model=MODEL, instruction="Give the speed.", output_schema=Speed)
root_agent = LlmAgent(name="skipper", model=MODEL, instruction="Run the ship.", sub_agents=[logger])
