from google.adk import Context, Workflow
from google.adk.workflow import RetryConfig, node


@node(retry_config=RetryConfig(max_attempts=3, initial_delay=0.001, jitter=0))
def cast(ctx: Context) -> str:
    if ctx.attempt_count < 3:
        raise RuntimeError("No bite.")
    return f"a perch on cast {ctx.attempt_count}"


root_agent = Workflow(name="angler", edges=[("START", cast)])
