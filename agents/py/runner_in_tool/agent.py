from google.adk.agents import LlmAgent
from google.adk.runners import InMemoryRunner
from google.genai import types

taster = LlmAgent(name="taster", model="gemini-2.5-flash", instruction="Judge the {dish}.")


async def second_opinion(dish: str) -> dict[str, list[str]]:
    """Asks a taster in private."""
    runner = InMemoryRunner(agent=taster, app_name="tasting")
    session = await runner.session_service.create_session(app_name="tasting", user_id="cook")
    events = runner.run_async(
        user_id="cook",
        session_id=session.id,
        new_message=types.UserContent("Well?"),
        state_delta={"dish": dish},
    )
    return {
        "said": [
            "".join(part.text or "" for part in event.content.parts or [] if not part.thought)
            async for event in events
            if event.content and event.is_final_response()
        ]
    }


root_agent = LlmAgent(
    name="cook", model="gemini-2.5-flash", instruction="Cook dinner.", tools=[second_opinion]
)
