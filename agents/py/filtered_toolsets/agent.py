from collections.abc import Callable

from google.adk.agents import LlmAgent
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.tools import BaseTool, FunctionTool
from google.adk.tools.base_toolset import BaseToolset, ToolPredicate


def saw() -> dict[str, bool]:
    """Cuts a board."""
    return {"done": True}


def drill() -> dict[str, bool]:
    """Makes a hole."""
    return {"done": True}


def rake() -> dict[str, bool]:
    """Gathers leaves."""
    return {"done": True}


def hoe() -> dict[str, bool]:
    """Loosens soil."""
    return {"done": True}


class Rack(BaseToolset):
    def __init__(self, works: list[Callable[[], object]], tool_filter: ToolPredicate | list[str]):
        super().__init__(tool_filter=tool_filter)
        self.tools: list[BaseTool] = [FunctionTool(work) for work in works]

    async def get_tools(self, readonly_context: ReadonlyContext | None = None) -> list[BaseTool]:
        return [tool for tool in self.tools if self._is_tool_selected(tool, readonly_context)]


def is_lent(tool: BaseTool, readonly_context: ReadonlyContext | None = None) -> bool:
    return readonly_context is None or tool.name == readonly_context.state["lent"]


root_agent = LlmAgent(
    name="shed",
    model="gemini-2.5-flash",
    instruction="Do the chores.",
    tools=[Rack([saw, drill], ["drill"]), Rack([rake, hoe], is_lent)],
)
