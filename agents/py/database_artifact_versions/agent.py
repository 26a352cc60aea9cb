from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext
from google.genai import types


async def tool_2(tool_context: ToolContext) -> Any:
    """Does job 2."""
    await tool_context.save_artifact("note.txt", types.Part(text="Noted."))
    return {"done": True}


agent_1 = LlmAgent(
    name="agent_1",
    description="Does job 1.",
    model="gemini-2.5-flash",
    instruction="Act as agent_1.",
    tools=[tool_2],
)


root_agent = agent_1
