from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext

agent_11 = LlmAgent(
    name="agent_11",
    description="Does job 11.",
    model="gemini-2.5-flash",
    instruction="Act as agent_11.",
)


async def tool_13(tool_context: ToolContext) -> Any:
    """Does job 13."""
    if not tool_context.tool_confirmation:
        tool_context.request_confirmation(hint="Go ahead?")
        return {"status": "waiting"}
    return {"done": True}


async def tool_14(tool_context: ToolContext) -> Any:
    """Does job 14."""
    tool_context.actions.transfer_to_agent = "agent_11"
    return {"done": True}


agent_8 = LlmAgent(
    name="agent_8",
    description="Does job 8.",
    model="gemini-2.5-flash",
    instruction="Act as agent_8.",
    tools=[tool_13, tool_14],
    sub_agents=[agent_11],
)


root_agent = agent_8
