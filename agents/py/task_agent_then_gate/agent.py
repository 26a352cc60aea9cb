from google.adk import Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import EventActions
from google.adk.tools import FunctionTool, ToolContext
from google.adk.workflow import DEFAULT_ROUTE
from pydantic import BaseModel


class Patient(BaseModel):
    name: str


intake = LlmAgent(
    name="intake",
    model="gemini-2.5-flash",
    instruction="Ask for the patient's name.",
    mode="task",
    output_schema=Patient,
)


def look_up(node_input: Patient) -> Event:
    route = "unknown" if node_input.name == "Nobody" else "listed"
    return Event(output=node_input.name, actions=EventActions(route=route))


def open_file(tool_context: ToolContext) -> dict[str, object]:
    """Opens the patient's file."""
    tool_context.state["opened"] = True
    return {"allergies": 0}


doctor = LlmAgent(
    name="doctor",
    model="gemini-2.5-flash",
    instruction="Read the file.",
    tools=[FunctionTool(open_file, require_confirmation=True)],
)

root_agent = Workflow(
    name="clinic",
    edges=[("START", intake, look_up), (look_up, {"unknown": intake, DEFAULT_ROUTE: doctor})],
)
