from google.adk.agents import LlmAgent
from google.adk.apps import App
from google.adk.plugins.multimodal_tool_results_plugin import MultimodalToolResultsPlugin
from google.genai import types


def take_photo() -> list[types.Part]:
    """Takes a photo."""
    return [types.Part.from_bytes(data=b"photo", mime_type="image/png")]


app = App(
    name="media_from_tool",
    root_agent=LlmAgent(
        name="photographer",
        model="gemini-2.5-flash",
        instruction="Describe your photos.",
        tools=[take_photo],
    ),
    plugins=[MultimodalToolResultsPlugin()],
)
