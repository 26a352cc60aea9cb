import json
from typing import Any

from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext
from google.adk.tools.load_artifacts_tool import load_artifacts_tool
from google.genai import types


async def file_each(rows: dict[str, Any], tool_context: ToolContext) -> dict[str, int]:
    """Saves artifacts."""
    return {
        label: await tool_context.save_artifact(
            row["name"], types.Part.model_validate_json(json.dumps(row["part"]))
        )
        for label, row in rows.items()
    }


root_agent = LlmAgent(
    name="clerk",
    model="gemini-2.5-flash",
    instruction="Keep the files.",
    tools=[file_each, load_artifacts_tool],
)
