"""adk-python ships no `SecurityPlugin`, so a plugin of the agent's own makes the same decisions."""

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.adk.tools import BaseTool, ToolContext


class Policy(BasePlugin):
    async def before_tool_callback(
        self, *, tool: BaseTool, tool_args: dict[str, int], tool_context: ToolContext
    ) -> dict[str, object] | None:
        if tool_args["turns"] > 9:
            return {"error": "It would flood."}
        if tool_args["turns"] <= 2:
            return None
        decision = tool_context.tool_confirmation
        if not decision:
            tool_context.request_confirmation(hint="That is a lot.")
            return {"partial": "The user has been asked."}
        return None if decision.confirmed else {"error": "The user said no."}


def open_sluice(turns: int) -> dict[str, object]:
    """Opens the sluice."""
    return {"opened": turns}


app = App(
    name="tool_policy",
    root_agent=LlmAgent(
        name="miller", model="gemini-2.5-flash", instruction="Mind the water.", tools=[open_sluice]
    ),
    plugins=[Policy("policy")],
)
