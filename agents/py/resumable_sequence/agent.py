from typing import Any

from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.apps import App, ResumabilityConfig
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


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


sequence_1 = SequentialAgent(
    name="sequence_1",
    description="Does job 1.",
    sub_agents=[agent_2, agent_4],
)


app = App(
    name="resumable_sequence",
    root_agent=sequence_1,
    resumability_config=ResumabilityConfig(is_resumable=True),
)
