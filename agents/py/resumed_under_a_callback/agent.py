from typing import Any

from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.apps import App, ResumabilityConfig
from google.adk.tools import LongRunningFunctionTool


async def tool_3() -> Any:
    """Does job 3."""


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[LongRunningFunctionTool(tool_3)],
)


def sequence_1_before_agent(callback_context: Any) -> Any:
    callback_context.state["sequence_1_before_agent"] = True


sequence_1 = SequentialAgent(
    name="sequence_1",
    description="Does job 1.",
    sub_agents=[agent_2],
    before_agent_callback=sequence_1_before_agent,
)


app = App(
    name="resumed_under_a_callback",
    root_agent=sequence_1,
    resumability_config=ResumabilityConfig(is_resumable=True),
)
