from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Valuation(BaseModel):
    euros: int


def weigh() -> dict[str, object]:
    """Weighs the ring."""
    return {"grams": 4}


root_agent = LlmAgent(
    name="appraiser",
    model="gemini-2.5-flash",
    instruction="Value the ring.",
    tools=[weigh],
    output_schema=Valuation,
    output_key="valuation",
)
