from google.adk.agents import LlmAgent
from google.adk.tools import ToolContext

KEYS = ["lane", "user:locker", "app:depth", "temp:towel"]


def check_in(mark: str, tool_context: ToolContext) -> dict[str, object]:
    """Writes a mark into every scope."""
    for key in KEYS:
        tool_context.state[key] = mark
    return {"marked": mark}


def read_marks(tool_context: ToolContext) -> dict[str, object]:
    """Reads the mark of every scope."""
    return {key: tool_context.state.get(key, "none") for key in KEYS}


def save_kit(tool_context: ToolContext) -> dict[str, object]:
    """Saves a kit list whose keys are in mixed case."""
    tool_context.state["swimKit"] = {
        "capColour": "red",
        "fin_size": 40,
        "Spare": [{"noseClip": True}],
    }
    return {"savedAs": "swimKit", "item_count": 3}


def read_kit(tool_context: ToolContext) -> dict[str, object]:
    """Reads the kit list."""
    return {"kit": tool_context.state.get("swimKit", "none")}


root_agent = LlmAgent(
    name="lido",
    model="gemini-2.5-flash",
    instruction="Look after the swimmers.",
    tools=[check_in, read_marks, save_kit, read_kit],
)
