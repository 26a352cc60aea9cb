from google.adk.agents import LlmAgent
from google.adk.tools import AgentTool
from pydantic import BaseModel


class Question(BaseModel):
    port: str


class Tide(BaseModel):
    metres: float


tides = LlmAgent(
    name="tides",
    model="gemini-2.5-flash",
    description="Looks up the tide.",
    instruction="Give the height of the tide.",
    input_schema=Question,
    output_schema=Tide,
    output_key="tide",
)

pilot = LlmAgent(
    name="pilot",
    model="gemini-2.5-flash",
    description="Gives the last word.",
    instruction="Advise the skipper.",
)

root_agent = LlmAgent(
    name="harbour",
    model="gemini-2.5-flash",
    instruction="Help ships in.",
    tools=[AgentTool(tides), AgentTool(pilot, skip_summarization=True)],
)
