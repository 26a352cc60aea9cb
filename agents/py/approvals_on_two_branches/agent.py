from typing import Any

from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.tools import FunctionTool


async def tool_3() -> Any:
    """Does job 3."""
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[FunctionTool(tool_3, require_confirmation=True)],
)


async def tool_5() -> Any:
    """Does job 5."""
    return {"done": True}


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
    tools=[FunctionTool(tool_5, require_confirmation=True)],
)


parallel_1 = ParallelAgent(
    name="parallel_1",
    description="Does job 1.",
    sub_agents=[agent_2, agent_4],
)


root_agent = parallel_1
