from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext

agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
)


async def tool_2(tool_context: ToolContext) -> Any:
    """Does job 2."""
    tool_context.actions.transfer_to_agent = "agent_3"
    return {"done": True}


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[FunctionTool(tool_2, require_confirmation=True)],
    sub_agents=[agent_3],
)


root_agent = agent_1
