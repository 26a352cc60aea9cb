from google.adk import Workflow
from google.adk.agents import LlmAgent

agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    mode="task",
    output_key="memo",
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2)],
)


root_agent = workflow_1
