from collections.abc import Iterator
from typing import Any

from google.adk import Context, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import RequestInput
from google.adk.tools import BaseTool, ToolContext
from google.adk.workflow import node
from pydantic import BaseModel


class Job(BaseModel):
    part: str


class Size(BaseModel):
    mm: float


def capitals(node_input: str) -> dict[str, object]:
    return {"engraved": node_input.upper()}


engrave = Workflow(name="engrave", input_schema=str, edges=[("START", capitals)])


def wipe(node_input: str) -> str:
    return f"clean {node_input}"


@node(rerun_on_resume=True)
async def polish(ctx: Context, part: str) -> None:
    """Polishes a part."""
    ctx.state["polished"] = await ctx.run_node(wipe, part)


def ask_size() -> Iterator[RequestInput]:
    yield RequestInput(interrupt_id="size", message=None, response_schema=Size)


def ask_day(node_input: Any) -> Iterator[RequestInput]:
    yield RequestInput(interrupt_id="day", message=None, payload=node_input, response_schema=None)


def book(node_input: Any) -> dict[str, object]:
    return {"due": node_input}


order = Workflow(
    name="order",
    description="Orders a part.",
    input_schema=Job,
    edges=[("START", ask_size, ask_day, book)],
)


@node(rerun_on_resume=True)
def scrap(ctx: Context, part: str) -> Any:
    """Scraps a part."""
    if reason := ctx.resume_inputs.get("reason"):
        return {"part": part, "reason": reason}
    return RequestInput(interrupt_id="reason", message=None, response_schema=None)


def begin(tool: BaseTool, args: dict[str, Any], tool_context: ToolContext) -> None:
    tool_context.state["begun"] = tool.name


def stamp(
    tool: BaseTool, args: dict[str, Any], tool_context: ToolContext, tool_response: dict[str, Any]
) -> dict[str, Any] | None:
    return {**tool_response, "stamped": True} if tool_response.get("due") else None


# The framework accepts nodes as tools, but the field's annotation does not say so.
tools: list[Any] = [engrave, polish, order, scrap]

root_agent = LlmAgent(
    name="workshop",
    model="gemini-2.5-flash",
    instruction="Mend clocks.",
    tools=tools,
    before_tool_callback=begin,
    after_tool_callback=stamp,
)
