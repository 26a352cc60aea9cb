from typing import Any

from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.apps import App, ResumabilityConfig
from google.adk.tools import FunctionTool

agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
)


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


parallel_1 = ParallelAgent(
    name="parallel_1",
    description="Does job 1.",
    sub_agents=[agent_2, agent_3],
)


app = App(
    name="resumable_parallel",
    root_agent=parallel_1,
    resumability_config=ResumabilityConfig(is_resumable=True),
)
