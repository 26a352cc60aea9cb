from typing import Any

from google.adk.agents import LlmAgent
from pydantic import BaseModel


class Verdict(BaseModel):
    grade: int
    remark: str


async def tool_7() -> Any:
    """Does job 7."""
    return {"done": True}


agent_6 = LlmAgent(
    name="agent_6",
    description="Does job 6.",
    model="gemini-2.5-flash",
    instruction="Act as agent_6.",
    output_schema=Verdict,
    tools=[tool_7],
)


root_agent = agent_6
