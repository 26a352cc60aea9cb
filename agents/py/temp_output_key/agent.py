from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node

agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    output_key="temp:memo",
)


@node()
async def node_3(ctx: Context, node_input: Any = None) -> Any:
    return {"read": ctx.state.get("temp:memo")}


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2), (agent_2, node_3)],
)


root_agent = workflow_1
