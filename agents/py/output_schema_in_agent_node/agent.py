from google.adk import Workflow
from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Rainfall(BaseModel):
    mm: int


def read_gauge() -> dict[str, object]:
    """Reads the rain gauge."""
    return {"mm": 4}


observer = LlmAgent(
    name="observer",
    model="gemini-2.5-flash",
    instruction="Report the rain.",
    tools=[read_gauge],
    output_schema=Rainfall,
)

root_agent = Workflow(name="weather_station", edges=[("START", observer)])
