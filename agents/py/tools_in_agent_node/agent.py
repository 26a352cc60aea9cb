from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext


def read_gauge() -> dict[str, object]:
    """Reads the rain gauge."""
    return {"mm": 4}


def sign_off(tool_context: ToolContext) -> dict[str, object]:
    """Ends the watch without another word."""
    tool_context.actions.skip_summarization = True
    return {"signed_off": True}


observer = LlmAgent(
    name="observer",
    model="gemini-2.5-flash",
    instruction="Report the rain.",
    tools=[read_gauge, sign_off],
)

root_agent = Workflow(name="weather_station", edges=[("START", observer)])
