from typing import Any

from google.adk.agents import LlmAgent, LoopAgent
from google.adk.tools import FunctionTool

agent_8 = LlmAgent(
    name="agent_8",
    description="Does job 8.",
    model="gemini-2.5-flash",
    instruction="Act as agent_8.",
    output_key="memo_5",
)


async def tool_11() -> Any:
    """Does job 11."""
    return {"done": True}


agent_9 = LlmAgent(
    name="agent_9",
    description="Does job 9.",
    model="gemini-2.5-flash",
    instruction="Act as agent_9.",
    tools=[FunctionTool(tool_11, require_confirmation=True)],
)


loop_6 = LoopAgent(
    name="loop_6",
    description="Does job 6.",
    max_iterations=2,
    sub_agents=[agent_8, agent_9],
)


root_agent = loop_6
