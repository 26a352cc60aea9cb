import asyncio

from google.adk.agents import LlmAgent
from google.adk.events.ui_widget import UiWidget
from google.adk.tools import ToolContext


async def show_painting(title: str, delay_ms: int, tool_context: ToolContext) -> dict[str, object]:
    """Shows a painting after a delay."""
    await asyncio.sleep(delay_ms / 1000)
    payload = {"painting_title": title, "frameStyle": {"border_px": 2}}
    tool_context.render_ui_widget(UiWidget(id=title, provider="gallery", payload=payload))
    return {"shown": title}


def show_twice(tool_context: ToolContext) -> dict[str, object]:
    """Shows the floor plan twice under one id."""
    for floor in (1, 2):
        widget = UiWidget(id="plan", provider="gallery", payload={"floor": floor})
        tool_context.render_ui_widget(widget)
    return {"shown": "plan"}


def opening_hours() -> dict[str, object]:
    """Tells the opening hours."""
    return {"opens": 9}


root_agent = LlmAgent(
    name="gallery",
    model="gemini-2.5-flash",
    instruction="Guide visitors through the gallery.",
    tools=[show_painting, show_twice, opening_hours],
)
