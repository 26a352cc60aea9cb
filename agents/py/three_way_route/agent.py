from google.adk import Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import EventActions

classifier = LlmAgent(name="classifier", model="gemini-2.5-flash", instruction="Name the material.")


def choose_bin(node_input: str) -> Event:
    return Event(actions=EventActions(route=node_input))


def paper() -> str:
    return "blue bin"


def glass() -> str:
    return "green bin"


def metal() -> str:
    return "yellow bin"


root_agent = Workflow(
    name="sorter",
    edges=[
        ("START", classifier, choose_bin),
        (choose_bin, {"paper": paper, "glass": glass, "metal": metal}),
    ],
)
