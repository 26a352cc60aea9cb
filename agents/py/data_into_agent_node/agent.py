from google.adk import Context, Workflow
from google.adk.agents import LlmAgent


def survey(ctx: Context, node_input: str) -> dict[str, object]:
    if node_input == "ruin":
        raise ValueError("Nothing is left to survey.")
    ctx.state["rates"] = {"per_room": 40.0}
    return {"building": node_input, "rooms": 3}


valuer = LlmAgent(name="valuer", model="gemini-2.5-flash", instruction="Value it at {rates}.")

root_agent = Workflow(name="assessor", edges=[("START", survey, valuer)])
