from typing import Any

from fastapi.openapi.models import APIKey
from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.auth import AuthConfig
from google.adk.tools import FunctionTool, ToolContext

SIGN_IN = AuthConfig(
    auth_scheme=APIKey.model_validate({"type": "apiKey", "in": "header", "name": "X-Key"}),
    credential_key="pass",
)


async def tool_3() -> Any:
    """Does job 3."""
    return {"done": True}


def agent_2_after_agent(callback_context: Any) -> Any:
    callback_context.state["agent_2_after_agent"] = True


agent_2 = LlmAgent(
    name="agent_2",
    description="Does job 2.",
    model="gemini-2.5-flash",
    instruction="Act as agent_2.",
    tools=[FunctionTool(tool_3, require_confirmation=True)],
    after_agent_callback=agent_2_after_agent,
)


async def tool_5(tool_context: ToolContext) -> Any:
    """Does job 5."""
    if not tool_context.get_auth_response(SIGN_IN):
        tool_context.request_credential(SIGN_IN)
        return {"status": "needs a key"}
    return {"done": True}


def agent_4_after_agent(callback_context: Any) -> Any:
    callback_context.state["agent_4_after_agent"] = True


agent_4 = LlmAgent(
    name="agent_4",
    description="Does job 4.",
    model="gemini-2.5-flash",
    instruction="Act as agent_4.",
    tools=[tool_5],
    after_agent_callback=agent_4_after_agent,
)


parallel_1 = ParallelAgent(
    name="parallel_1",
    description="Does job 1.",
    sub_agents=[agent_2, agent_4],
)


root_agent = parallel_1
