from google.adk import Workflow
from google.adk.tools import FunctionTool


def area(width: int, depth: int) -> dict[str, int]:
    """Measures a floor."""
    return {"square_metres": width * depth}


root_agent = Workflow(name="surveyor", edges=[("START", FunctionTool(area))])
