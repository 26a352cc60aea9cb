from google.adk import Event, Workflow
from google.genai import types


def stumble() -> Event:
    return Event(error_code="DROPPED", error_message="The baton fell.", output="picked it up")


def finish() -> Event:
    return Event(content=types.ModelContent("Over the line."))


root_agent = Workflow(name="relay_race", edges=[("START", stumble, finish)])
