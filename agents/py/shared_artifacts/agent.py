from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext
from google.genai import types


async def file_sheet(name: str, text: str, tool_context: ToolContext) -> dict[str, object]:
    """Files a sheet."""
    return {"version": await tool_context.save_artifact(name, types.Part(text=text))}


async def fetch_sheet(name: str, version: int, tool_context: ToolContext) -> dict[str, object]:
    """Fetches one version of a sheet."""
    sheet = await tool_context.load_artifact(name, version)
    return {"text": sheet.text if sheet else "none"}


async def list_sheets(tool_context: ToolContext) -> dict[str, object]:
    """Lists the sheets."""
    return {"names": await tool_context.list_artifacts()}


root_agent = LlmAgent(
    name="cabinet",
    model="gemini-2.5-flash",
    instruction="Keep the files.",
    tools=[file_sheet, fetch_sheet, list_sheets],
)
