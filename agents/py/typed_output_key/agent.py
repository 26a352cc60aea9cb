from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Speed(BaseModel):
    knots: int


root_agent = LlmAgent(
    name="logger",
    model="gemini-2.5-flash",
    instruction="Give the speed.",
    output_schema=Speed,
    output_key="speed",
)
