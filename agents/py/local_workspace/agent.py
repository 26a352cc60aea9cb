import tempfile
from pathlib import Path

from google.adk.agents import LlmAgent
from google.adk.environment import LocalEnvironment

REASONS = ["escapes", "is not set", "not initialized"]


async def take(
    workspace: LocalEnvironment, action: str, subject: str = "", detail: str = ""
) -> object:
    if action == "start":
        await workspace.initialize()
    if action == "close":
        await workspace.close()
    if action == "write":
        await workspace.write_file(subject, detail)
    if action == "read":
        return (await workspace.read_file(subject)).decode()
    if action != "run":
        return workspace.is_initialized
    result = await workspace.execute(subject, timeout=float(detail) if detail else None)
    return {
        "code": result.exit_code,
        "stdout": result.stdout,
        "stderr": result.stderr,
        "late": result.timed_out,
    }


async def use_workspace(folder: str, steps: list[list[str]]) -> dict[str, object]:
    """Takes steps in a workspace, which is temporary unless a folder is named."""
    working_dir = Path(tempfile.mkdtemp()) / folder if folder else None
    workspace = LocalEnvironment(working_dir=working_dir, env_vars={"SOIL": "clay"})
    outcomes: list[object] = []
    used = None
    for step in steps:
        try:
            outcomes.append(await take(workspace, *step))
        except (OSError, RuntimeError, ValueError) as error:
            reason = next((each for each in REASONS if each in str(error)), "failed")
            outcomes.append({"refused": reason})
        used = used or workspace.working_dir
    return {
        "outcomes": outcomes,
        "kept": used is not None and used.exists(),
        "named": workspace.working_dir is not None,
    }


root_agent = LlmAgent(
    name="surveyor",
    model="gemini-2.5-flash",
    instruction="Keep notes on the fields.",
    tools=[use_workspace],
)
