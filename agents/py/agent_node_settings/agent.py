from google.adk import Context, Event, Workflow
from google.adk.agents import LlmAgent
from google.adk.agents.readonly_context import ReadonlyContext
from google.adk.workflow import node
from google.genai import types

MODEL = "gemini-2.5-flash"


def weigh() -> dict[str, int]:
    return {"kg": 3}


def measure() -> dict[str, int]:
    return {"cm": 40}


@node(rerun_on_resume=True)
async def receive(ctx: Context) -> Event:
    await ctx.run_node(weigh, run_id="scale")
    parts = [types.Part(text="A parcel."), types.Part(text="It is fragile.")]
    return Event(output=types.Content(role="model", parts=parts))


def pricing(context: ReadonlyContext) -> str:
    # An instruction has no placeholder for another node's output here.
    outputs = {event.node_name: event.output for event in context.session.events if event.output}
    return f"Price {outputs['weigh']['kg']} kg and {outputs['measure']['cm']} cm."


clerk = LlmAgent(name="clerk", model=MODEL, instruction=pricing)

sorter = LlmAgent(name="sorter", model=MODEL, instruction="Pick a sack.")


@node(rerun_on_resume=True)
async def back_room(ctx: Context, node_input: str) -> object:
    return await ctx.run_node(sorter, node_input, override_isolation_scope="back_room")


root_agent = Workflow(name="post", edges=[("START", measure, receive, clerk, back_room)])
