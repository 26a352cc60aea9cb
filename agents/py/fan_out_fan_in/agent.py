from google.adk import Workflow
from google.adk.workflow import JoinNode


def knead(node_input: str) -> str:
    return f"dough for {node_input}"


def preheat() -> int:
    return 220


def grease() -> list[str]:
    return ["tin", "tray"]


def bake(node_input: dict[str, object]) -> str:
    return f"{node_input['knead']} at {node_input['preheat']}"


ready = JoinNode(name="ready")

root_agent = Workflow(name="bakery", edges=[("START", (knead, preheat, grease), ready, bake)])
