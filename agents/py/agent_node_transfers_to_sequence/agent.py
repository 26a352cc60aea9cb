from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import ToolContext

agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


agent_5 = LlmAgent(
    name="agent_5",
    description="Does job 5.",
    model="gemini-2.5-flash",
    instruction="Act as agent_5.",
)


sequence_3 = SequentialAgent(
    name="sequence_3",
    description="Does job 3.",
    sub_agents=[agent_4, agent_5],
)


async def tool_6(tool_context: ToolContext) -> Any:
    """Does job 6."""
    tool_context.actions.transfer_to_agent = "sequence_3"
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[tool_6],
    sub_agents=[sequence_3],
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_2)],
)


root_agent = workflow_1
