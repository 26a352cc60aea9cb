from typing import Any

from fastapi.openapi.models import APIKey
from google.adk.agents import LlmAgent, SequentialAgent
from google.adk.auth import AuthConfig
from google.adk.tools import ToolContext

SIGN_IN = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Key"}),
    credential_key="pass",
)


async def tool_4(tool_context: ToolContext) -> Any:
    """Does job 4."""
    if not tool_context.get_auth_response(SIGN_IN):
        tool_context.request_credential(SIGN_IN)
        return {"status": "needs a key"}
    return {"done": True}


agent_3 = LlmAgent(
    name="agent_3",
    description="Does job 3.",
    model="gemini-2.5-flash",
    instruction="Act as agent_3.",
    tools=[tool_4],
)


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    sub_agents=[agent_3],
)


sequence_1 = SequentialAgent(
    name="sequence_1",
    description="Does job 1.",
    sub_agents=[agent_2],
)


root_agent = sequence_1
