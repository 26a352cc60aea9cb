from google.adk.agents import LlmAgent
from google.adk.code_executors import BuiltInCodeExecutor, UnsafeLocalCodeExecutor
from google.adk.code_executors.code_execution_utils import CodeExecutionInput, CodeExecutionResult
from google.adk.models import LlmRequest
from google.adk.tools import ToolContext
from google.genai import types


def offer_code(model: str, searches: bool) -> dict[str, object]:
    """Lets a model run code on its side."""
    request = LlmRequest(model=model)
    if searches:
        request.config.tools = [types.Tool(google_search=types.GoogleSearch())]
    try:
        BuiltInCodeExecutor().process_llm_request(request)
    except ValueError:
        return {"refused": True}
    return {"tools": request.config.model_dump(by_alias=True, exclude_none=True)["tools"]}


def describe_executors(tool_context: ToolContext) -> dict[str, object]:
    """Tells how the executors are set up."""
    built_in = BuiltInCodeExecutor()
    code = CodeExecutionInput(code="print(1)")
    result = (
        built_in.execute_code(tool_context.get_invocation_context(), code) or CodeExecutionResult()
    )
    settings = [
        {
            "files": executor.optimize_data_file,
            "stateful": executor.stateful,
            "attempts": executor.error_retry_attempts,
        }
        for executor in [built_in, UnsafeLocalCodeExecutor()]
    ]
    return {"settings": settings, "local": [result.stdout, result.stderr, result.output_files]}


root_agent = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Measure fields with code.",
    tools=[offer_code, describe_executors],
)
