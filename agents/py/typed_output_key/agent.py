from google.adk.agents import LlmAgent
from google.genai import types
from pydantic import BaseModel


class Speed(BaseModel):
    knots: int


root_agent = LlmAgent(
    name="logger",
    model="gemini-2.5-flash",
    instruction="Give the speed.",
    generate_content_config=types.GenerateContentConfig(temperature=0.25),
    output_schema=Speed,
    output_key="speed",
)
