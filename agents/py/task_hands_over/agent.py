from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext

agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


async def tool_3(tool_context: ToolContext) -> Any:
    """Does job 3."""
    tool_context.actions.transfer_to_agent = "agent_4"
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    mode="task",
    tools=[tool_3],
    sub_agents=[agent_4],
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2)],
)


root_agent = workflow_1
