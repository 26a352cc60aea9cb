from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Measures(BaseModel):
    waist: int


fitter = LlmAgent(
    name="fitter",
    model="gemini-2.5-flash",
    description="Takes measures.",
    instruction="Ask for the waist.",
    mode="task",
    output_schema=Measures,
)

root_agent = LlmAgent(
    name="tailor", model="gemini-2.5-flash", instruction="Make trousers.", sub_agents=[fitter]
)
