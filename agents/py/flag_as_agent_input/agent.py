from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node


@node()
async def node_2(ctx: Context, node_input: Any = None) -> Any:
    return True


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", node_2), (node_2, agent_3)],
)


root_agent = workflow_1
