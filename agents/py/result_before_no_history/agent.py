from typing import Any

from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.tools import ToolContext


async def tool_3(tool_context: ToolContext) -> Any:
    """Does job 3."""
    tool_context.actions.skip_summarization = True
    return {"done": True}


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[tool_3],
)


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
    include_contents="none",
)


sequence_1 = SequentialAgent(
    name="sequence_1",
    description="Does job 1.",
    sub_agents=[agent_2, agent_4],
)


root_agent = sequence_1
