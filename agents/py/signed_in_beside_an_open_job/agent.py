from typing import Any

from fastapi.openapi.models import APIKey
from google.adk.agents import LlmAgent
from google.adk.auth import AuthConfig
from google.adk.tools import LongRunningFunctionTool, ToolContext

SIGN_IN = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Key"}),
    credential_key="pass",
)


async def start_export(tool_context: ToolContext) -> Any:
    """Starts an export."""
    if not tool_context.get_auth_response(SIGN_IN):
        tool_context.request_credential(SIGN_IN)
        return {"status": "needs a key"}


async def start_backup() -> Any:
    """Starts a backup."""


dispatcher = LlmAgent(
    name="dispatcher",
    description="Starts jobs.",
    model="gemini-2.5-flash",
    instruction="Act as dispatcher.",
    tools=[LongRunningFunctionTool(start_export), LongRunningFunctionTool(start_backup)],
)


root_agent = dispatcher
