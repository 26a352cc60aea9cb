from collections.abc import AsyncIterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import RequestInput
from google.adk.tools import ToolContext
from google.adk.workflow import JoinNode, node

agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


async def tool_5(tool_context: ToolContext) -> Any:
    """Does job 5."""
    tool_context.actions.transfer_to_agent = "agent_4"
    return {"done": True}


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    tools=[tool_5],
    sub_agents=[agent_4],
)


@node()
async def question_8(ctx: Context, node_input: Any = None) -> AsyncIterator[Any]:
    yield RequestInput(message="What for question_8?", response_schema=None)


fan_2 = JoinNode(name="fan_2")


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_3), ("START", question_8), (agent_3, fan_2), (question_8, fan_2)],
)


root_agent = workflow_1
