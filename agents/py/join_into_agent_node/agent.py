from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import JoinNode


def wind() -> str:
    return "gale"


def tide() -> str:
    return "ebb"


def sky() -> str:
    return "clear"


def swell() -> str:
    return "heavy"


readings = JoinNode(name="readings")

presenter = LlmAgent(name="presenter", model="gemini-2.5-flash", instruction="Give the forecast.")

root_agent = Workflow(
    name="forecast", edges=[("START", (wind, tide, sky, swell), readings, presenter)]
)
