from typing import Any

from fastapi.openapi.models import APIKey
from google.adk.agents import LlmAgent
from google.adk.auth import AuthConfig
from google.adk.tools import BaseTool, ToolContext

GATE_KEY = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Gate"}),
    credential_key="gate",
)


def open_gate(tool_context: ToolContext) -> dict[str, object]:
    """Opens the gate."""
    credential = tool_context.get_auth_response(GATE_KEY)
    if not credential:
        tool_context.request_credential(GATE_KEY)
    return {"used": credential.api_key if credential else "none"}


def ring_bell() -> dict[str, bool]:
    """Rings the bell."""
    return {"rung": True}


def count(tool: BaseTool, args: dict[str, Any], tool_context: ToolContext) -> None:
    tool_context.state[tool.name] = tool_context.state.get(tool.name, 0) + 1


def log(
    tool: BaseTool, args: dict[str, Any], tool_context: ToolContext, tool_response: dict[str, Any]
) -> dict[str, Any]:
    return {**tool_response, "logged": True}


root_agent = LlmAgent(
    name="warden",
    model="gemini-2.5-flash",
    instruction="Mind the gate.",
    tools=[open_gate, ring_bell],
    before_tool_callback=count,
    after_tool_callback=log,
)
