from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.tools import FunctionTool, ToolContext


def ignite(engine: int, tool_context: ToolContext) -> dict[str, object]:
    """Ignites an engine."""
    tool_context.state["lit"] = [*tool_context.state.get("lit", []), engine]
    return {"lit": engine}


controller = LlmAgent(
    name="controller",
    model="gemini-2.5-flash",
    instruction="Start the engine.",
    tools=[FunctionTool(ignite, require_confirmation=True)],
)


def log(node_input: str) -> str:
    return f"logged: {node_input}"


root_agent = Workflow(name="launchpad", edges=[("START", controller, log)])
