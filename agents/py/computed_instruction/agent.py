from google.adk.agents import LlmAgent
from google.adk.agents.readonly_context import ReadonlyContext


def serve_table(context: ReadonlyContext) -> str:
    return (
        f"As {context.agent_name}, serve table {context.state['table']}. Leave {{table}} as it is."
    )


waiter = LlmAgent(
    name="waiter", model="gemini-2.5-flash", description="Takes orders.", instruction=serve_table
)

root_agent = LlmAgent(
    name="host",
    model="gemini-2.5-flash",
    description="Seats guests.",
    global_instruction="The inn closes at {closing}.",
    instruction="Seat the guests.",
    sub_agents=[waiter],
)
