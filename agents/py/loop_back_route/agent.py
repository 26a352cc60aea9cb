from google.adk import Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.events import EventActions

guesser = LlmAgent(name="guesser", model="gemini-2.5-flash", instruction="Guess the animal.")


def judge(node_input: str) -> Event:
    route = "right" if node_input == "owl" else "wrong"
    return Event(output=f"{node_input} is {route}", actions=EventActions(route=route))


def cheer() -> str:
    return "well done"


root_agent = Workflow(
    name="riddler", edges=[("START", guesser, judge), (judge, {"wrong": guesser, "right": cheer})]
)
