from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext, load_artifacts
from google.genai import types


async def export(tool_context: ToolContext) -> dict[str, int]:
    """Saves the books as a table and as an archive."""
    await tool_context.save_artifact(
        "books.csv", types.Part.from_bytes(data=b"a,1", mime_type="text/csv; charset=utf-8")
    )
    await tool_context.save_artifact(
        "books.bin", types.Part.from_bytes(data=bytes(512), mime_type="application/x-ledger")
    )
    return {"files": 2}


root_agent = LlmAgent(
    name="clerk",
    model="gemini-2.5-flash",
    instruction="Keep the books.",
    tools=[export, load_artifacts],
)
