from google.adk import Workflow
from google.adk.agents import LlmAgent

agent_5 = LlmAgent(
    name="agent_5",
    description="Does job 5.",
    model="gemini-2.5-flash",
    instruction="Act as agent_5.",
)


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
    sub_agents=[agent_5],
)


workflow_2 = Workflow(
    name="workflow_2",
    description="Does job 2.",
    edges=[("START", agent_4)],
)


root_agent = workflow_2
