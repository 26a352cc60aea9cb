from typing import Any

from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.models import LlmResponse
from google.genai import types


def saying(role: str, text: str) -> types.Content:
    return types.Content(role=role, parts=[types.Part(text=text)])


def agent_3_after_model(callback_context: Any, llm_response: Any) -> Any:
    return LlmResponse(content=saying("model", "From afterModel."))


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    after_model_callback=agent_3_after_model,
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_3)],
)


root_agent = workflow_1
