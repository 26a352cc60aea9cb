from google.adk.agents import LlmAgent
from google.adk.models import Gemini
from google.adk.tools import ToolContext


def stamp_card(tool_context: ToolContext) -> dict[str, int]:
    """Adds a stamp to the card."""
    tool_context.state["stamps"] = tool_context.state.get("stamps", 0) + 1
    return {"stamps": tool_context.state["stamps"]}


root_agent = LlmAgent(
    name="counter",
    model=Gemini(model="gemini-2.5-flash", use_interactions_api=True),
    instruction="Keep the loyalty card.",
    tools=[stamp_card],
)
