from google.adk import Workflow


def wash(node_input: str) -> str:
    return f"washed {node_input}"


def dry(node_input: str) -> dict[str, object]:
    return {"load": node_input, "dry": True}


root_agent = Workflow(name="laundry", edges=[("START", wash, dry)])
