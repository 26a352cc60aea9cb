from google.adk import Context, Workflow
from google.genai import types


async def file_report(ctx: Context, node_input: str) -> list[str]:
    await ctx.save_artifact("report.txt", types.Part(text=node_input))
    return await ctx.list_artifacts()


root_agent = Workflow(name="night_watch", edges=[("START", file_report)])
