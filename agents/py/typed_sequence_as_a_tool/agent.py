from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import AgentTool
from pydantic import BaseModel


class Verdict(BaseModel):
    grade: int
    remark: str


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    output_schema=Verdict,
)


sequence_2 = SequentialAgent(
    name="sequence_2",
    description="Does job 2.",
    sub_agents=[agent_3],
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[AgentTool(agent=sequence_2)],
)


root_agent = agent_1
