from google.adk import Workflow
from google.adk.agents import LlmAgent
from google.adk.workflow import node


def split(node_input: str) -> list[str]:
    return node_input.split()


@node(parallel_worker=True)
def wash(node_input: str) -> str:
    return f"clean {node_input}"


grader = LlmAgent(
    name="grader", model="gemini-2.5-flash", instruction="Grade the fruit.", parallel_worker=True
)

root_agent = Workflow(name="orchard", edges=[("START", split, wash, grader)])
