from google.adk import Workflow
from google.adk.tools import FunctionTool


def ring(room: str) -> dict[str, str]:
    """Rings a room."""
    return {"rang": room}


root_agent = Workflow(name="switchboard", edges=[("START", FunctionTool(ring))])
