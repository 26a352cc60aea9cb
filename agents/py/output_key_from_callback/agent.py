from typing import Any

from google.adk.agents import LlmAgent
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


def agent_3_before_agent(callback_context: Any) -> Any:
    return saying("model", "From beforeAgent.")


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    output_key="memo",
    before_agent_callback=agent_3_before_agent,
)


root_agent = agent_3
