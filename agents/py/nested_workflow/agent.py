from google.adk import Workflow
from google.adk.workflow import JoinNode


def build_stage() -> str:
    return "stage"


def test_sound(node_input: str) -> str:
    return f"{node_input} with sound"


def sell_tickets() -> int:
    return 300


music = Workflow(name="music", edges=[("START", build_stage, test_sound)])

root_agent = Workflow(
    name="festival", edges=[("START", (music, sell_tickets), JoinNode(name="opening"))]
)
