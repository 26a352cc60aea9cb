from typing import Any

from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.tools import ToolContext


async def tool_14(tool_context: ToolContext) -> Any:
    """Does job 14."""
    tool_context.actions.escalate = True
    return {"done": True}


agent_8 = LlmAgent(
    name="agent_8",
    description="Does job 8.",
    model="gemini-2.5-flash",
    instruction="Act as agent_8.",
    tools=[tool_14],
)


parallel_2 = ParallelAgent(
    name="parallel_2",
    description="Does job 2.",
    sub_agents=[agent_8],
)


root_agent = parallel_2
