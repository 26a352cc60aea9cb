from google.adk import Workflow
from google.adk.tools import FunctionTool, ToolContext


def plan() -> dict[str, object]:
    return {"gate": 2}


def open_gate(gate: int, tool_context: ToolContext) -> dict[str, object]:
    """Opens a sluice gate."""
    tool_context.state["open"] = gate
    return {"open": gate}


root_agent = Workflow(
    name="sluice", edges=[("START", plan, FunctionTool(open_gate, require_confirmation=True))]
)
