from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext, load_artifacts
from google.genai import types


async def paste(note: str, tool_context: ToolContext) -> dict[str, object]:
    """Saves a note and a stamp."""
    stamp = types.Part.from_bytes(data=bytes([251, 255, 254]), mime_type="image/png")
    await tool_context.save_artifact("stamp.png", stamp)
    tool_context.state["note"] = note
    return {"version": await tool_context.save_artifact("note.txt", types.Part(text=note))}


async def read_note(tool_context: ToolContext) -> dict[str, object]:
    """Reads the note."""
    note = await tool_context.load_artifact("note.txt")
    return {"note": note.text if note else None}


root_agent = LlmAgent(
    name="scrapbook",
    model="gemini-2.5-flash",
    instruction="Keep the scrapbook.",
    tools=[paste, read_note, load_artifacts],
)
