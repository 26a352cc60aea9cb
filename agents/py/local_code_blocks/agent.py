from google.adk.agents import LlmAgent
from google.adk.code_executors import UnsafeLocalCodeExecutor

root_agent = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Measure fields with code.",
    code_executor=UnsafeLocalCodeExecutor(),
)
