from google.adk.agents import LlmAgent
from google.adk.tools import AgentTool
from pydantic import BaseModel


class Verdict(BaseModel):
    grade: int
    remark: str


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    output_schema=Verdict,
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[AgentTool(agent=agent_2)],
)


root_agent = agent_1
