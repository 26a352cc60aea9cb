from typing import Any

from fastapi.openapi.models import APIKey
from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.auth import AuthConfig
from google.adk.tools import ToolContext

SIGN_IN = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Key"}),
    credential_key="pass",
)


async def tool_18(tool_context: ToolContext) -> Any:
    """Does job 18."""
    if not tool_context.get_auth_response(SIGN_IN):
        tool_context.request_credential(SIGN_IN)
        return {"status": "needs a key"}
    return {"done": True}


agent_17 = LlmAgent(
    name="agent_17",
    description="Does job 17.",
    model="gemini-2.5-flash",
    instruction="Act as agent_17.",
    tools=[tool_18],
)


workflow_1 = Workflow(
    name="workflow_1",
    description="Does job 1.",
    edges=[("START", agent_17)],
)


root_agent = workflow_1
