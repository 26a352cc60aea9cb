from typing import Any

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import BasePlugin
from google.adk.tools import BaseTool, ToolContext


class Net(BasePlugin):
    async def on_tool_error_callback(
        self,
        *,
        tool: BaseTool,
        tool_args: dict[str, Any],
        tool_context: ToolContext,
        error: Exception,
    ) -> dict[str, object]:
        return {"caught": tool.name}


def juggle() -> dict[str, object]:
    """Juggles."""
    raise RuntimeError("Dropped a ball.")


app = App(
    name="tool_error_hook",
    root_agent=LlmAgent(
        name="acrobat", model="gemini-2.5-flash", instruction="Perform.", tools=[juggle]
    ),
    plugins=[Net("net")],
)
