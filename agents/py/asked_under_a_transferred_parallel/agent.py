from typing import Any

from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.apps import App, ResumabilityConfig
from google.adk.tools import FunctionTool


async def tool_4() -> Any:
    """Does job 4."""
    return {"done": True}


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    tools=[FunctionTool(tool_4, require_confirmation=True)],
)


parallel_2 = ParallelAgent(
    name="parallel_2",
    description="Does job 2.",
    sub_agents=[agent_3],
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    sub_agents=[parallel_2],
)


app = App(
    name="asked_under_a_transferred_parallel",
    root_agent=agent_1,
    resumability_config=ResumabilityConfig(is_resumable=True),
)
