from pathlib import Path

from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins import DebugLoggingPlugin


def read_log() -> dict[str, object]:
    """Says whether the first message is on record."""
    return {"recorded": "Take off" in Path("flight.yaml").read_text()}


app = App(
    name="debug_logging",
    root_agent=LlmAgent(
        name="captain", model="gemini-2.5-flash", instruction="Fly the plane.", tools=[read_log]
    ),
    plugins=[DebugLoggingPlugin(output_path="flight.yaml")],
)
