from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import LongRunningFunctionTool


async def tool_3(labels: list[str]) -> Any:
    """Does job 3."""


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[LongRunningFunctionTool(tool_3)],
)


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
)


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    sub_agents=[agent_2, agent_4],
)


root_agent = agent_1
