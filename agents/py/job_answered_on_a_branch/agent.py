from typing import Any

from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.tools import LongRunningFunctionTool

agent_7 = LlmAgent(
    name="agent_7",
    description="Does job 7.",
    model="gemini-2.5-flash",
    instruction="Act as agent_7.",
)


async def tool_10() -> Any:
    """Does job 10."""
    return {"done": True}


agent_9 = LlmAgent(
    name="agent_9",
    description="Does job 9.",
    model="gemini-2.5-flash",
    instruction="Act as agent_9.",
    tools=[LongRunningFunctionTool(tool_10)],
)


parallel_1 = ParallelAgent(
    name="parallel_1",
    description="Does job 1.",
    sub_agents=[agent_7, agent_9],
)


root_agent = parallel_1
