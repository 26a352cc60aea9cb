from google.adk.agents import LlmAgent
from google.adk.tools.google_search_tool import GoogleSearchTool


def shelf_of(title: str) -> dict[str, object]:
    """Finds a book's shelf."""
    return {"shelf": len(title)}


root_agent = LlmAgent(
    name="librarian",
    model="gemini-2.5-flash",
    instruction="Find books.",
    tools=[shelf_of, GoogleSearchTool(bypass_multi_tools_limit=True)],
)
