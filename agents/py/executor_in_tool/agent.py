from google.adk.agents import LlmAgent
from google.adk.code_executors import UnsafeLocalCodeExecutor
from google.adk.code_executors.code_execution_utils import CodeExecutionInput
from google.adk.tools import ToolContext


def run_python(code: str, seconds: int, tool_context: ToolContext) -> dict[str, object]:
    """Runs Python code."""
    result = UnsafeLocalCodeExecutor(timeout_seconds=seconds).execute_code(
        tool_context.get_invocation_context(), CodeExecutionInput(code=code)
    )
    return {"printed": result.stdout, "problem": result.stderr.strip().split("\n")[-1]}


root_agent = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Measure fields with code.",
    tools=[run_python],
)
