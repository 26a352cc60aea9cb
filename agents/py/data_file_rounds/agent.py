"""Two agents see the same uploads.

Only the surveyor's executor takes them, and it does what each file says.
"""

import base64

from google.adk.agents import LlmAgent, ParallelAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.code_executors import BaseCodeExecutor
from google.adk.code_executors.code_execution_utils import (
    CodeExecutionInput,
    CodeExecutionResult,
    File,
)
from google.adk.tools import ToolContext

handed: list[dict[str, object]] = []


class Obedient(BaseCodeExecutor):
    def execute_code(
        self, invocation_context: InvocationContext, code_execution_input: CodeExecutionInput
    ) -> CodeExecutionResult:
        file = code_execution_input.input_files[0]
        handed.append(
            {
                "name": file.name,
                "mimeType": file.mime_type,
                # adk-python names no language, since it runs only Python.
                "isPython": True,
                "reads": f"read_csv('{file.name}')" in code_execution_input.code,
                "resumes": bool(code_execution_input.execution_id),
                "agent": invocation_context.agent and invocation_context.agent.name,
            }
        )
        content = base64.b64decode(file.content).decode()
        if content == "fail!":
            return CodeExecutionResult(stderr="No columns.")
        if content == "draw!":
            return CodeExecutionResult(output_files=[File("map.png", "/wE=", "image/png")])
        return CodeExecutionResult(stdout=content)


def review(tool_context: ToolContext) -> dict[str, object]:
    """Tells what the executor was handed, and what the session noted of it."""
    state = tool_context.session.state
    logged = state["_code_execution_results"][tool_context.invocation_id]
    report: dict[str, object] = {
        "handed": handed.copy(),
        "logged": [
            [
                "read_csv" in each["code"],
                each["result_stdout"],
                each["result_stderr"],
                each["timestamp"] > 0,
            ]
            for each in logged
        ],
        "failures": list(state.get("_code_executor_error_counts", {}).values()),
        "files": [file["name"] for file in state.get("_code_executor_input_files", [])],
    }
    handed.clear()
    return report


surveyor = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Measure fields with code.",
    code_executor=Obedient(optimize_data_file=True, stateful=True),
    tools=[review],
)

clerk = LlmAgent(
    name="clerk",
    model="gemini-2.5-flash",
    instruction="File the papers.",
    code_executor=Obedient(code_block_delimiters=[]),
)

root_agent = ParallelAgent(name="office", sub_agents=[surveyor, clerk])
