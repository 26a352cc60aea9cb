from google.adk import Event, Workflow
from google.genai import types


def front() -> str:
    return "front"


def back() -> str:
    return "back"


def ring(node_input: str) -> Event:
    return Event(content=types.ModelContent(f"Ring at the {node_input}."))


root_agent = Workflow(name="doorbell", edges=[("START", (front, back), ring)])
