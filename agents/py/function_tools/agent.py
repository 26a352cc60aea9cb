from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext

SHELF = {"rice": 4, "oats": 2}


def count_item(item: str) -> dict[str, object]:
    """Counts one item on the shelf."""
    if item not in SHELF:
        return {"status": "error", "error": f"No {item} here."}
    return {"status": "ok", "count": SHELF[item]}


def order_item(item: str, packs: int, tool_context: ToolContext) -> dict[str, object]:
    """Orders packs of an item."""
    tool_context.state["last_order"] = {"item": item, "packs": packs}
    return {"ordered": packs}


def list_items() -> list[str]:
    """Lists the items on the shelf."""
    return list(SHELF)


def open_freezer() -> dict[str, object]:
    """Opens the freezer."""
    raise RuntimeError("The freezer is stuck.")


root_agent = LlmAgent(
    name="pantry",
    model="gemini-2.5-flash",
    instruction="Keep the pantry stocked.",
    tools=[count_item, order_item, list_items, open_freezer],
)
