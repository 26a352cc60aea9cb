from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext
from google.genai import types


async def survey(tool_context: ToolContext) -> dict[str, object]:
    """Surveys the field and files the readings."""
    readings = types.Part(text="12.5\n" * 2000)
    await tool_context.save_artifact("readings.txt", readings, custom_metadata={"rows": 2000})
    saved = await tool_context.get_artifact_version("readings.txt")
    return {"filed": "readings.txt", "about": saved.custom_metadata if saved else None}


root_agent = LlmAgent(
    name="surveyor", model="gemini-2.5-flash", instruction="Survey the field.", tools=[survey]
)
