from google.adk.agents import LlmAgent
from google.adk.agents.invocation_context import InvocationContext
from google.adk.code_executors import BaseCodeExecutor
from google.adk.code_executors.code_execution_utils import CodeExecutionInput, CodeExecutionResult


class FileLister(BaseCodeExecutor):
    """Names the files that it is given. The framework's own code for them needs pandas."""

    def execute_code(
        self, invocation_context: InvocationContext, code_execution_input: CodeExecutionInput
    ) -> CodeExecutionResult:
        return CodeExecutionResult(
            stdout=" ".join(file.name for file in code_execution_input.input_files)
        )


root_agent = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Measure fields with code.",
    code_executor=FileLister(optimize_data_file=True),
)
