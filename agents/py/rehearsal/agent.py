from contextlib import aclosing
from copy import deepcopy
from typing import Any

from google.adk.agents import LlmAgent, RunConfig
from google.adk.apps import App, ResumabilityConfig
from google.adk.artifacts import InMemoryArtifactService
from google.adk.events import Event
from google.adk.memory import InMemoryMemoryService
from google.adk.runners import Runner
from google.adk.sessions import InMemorySessionService, Session
from pydantic.alias_generators import to_snake

from .cast import agent_of
from .hooks import Prompter
from .lines import Values, content_of, event_line
from .stage import Stage

KEY: Values = {"user_id": "ann", "session_id": "matinee"}
WORDS = {
    **dict.fromkeys(
        ["yes", "y", "true", "approve", "approved", "ok", "okay", "confirm", "confirmed"], True
    ),
    **dict.fromkeys(
        ["no", "n", "false", "reject", "rejected", "deny", "denied", "cancel", "cancelled"], False
    ),
}


class Minutes(InMemorySessionService):
    """Takes a note of each event that it saves, so that a caller can give up at that moment."""

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self.stage = stage

    async def append_event(self, session: Session, event: Event) -> Event:
        self.stage.note(f"saving for {'the user' if event.author == 'user' else 'an agent'}")
        return await super().append_event(session, event)


async def prepare(stage: Stage, scene: Values) -> Runner:
    watched = scene.get("abortAt", "").startswith("saving")
    sessions = Minutes(stage) if watched else InMemorySessionService()
    session = await sessions.create_session(app_name="theatre", **KEY, state=scene.get("state"))
    for index, fields in enumerate(scene.get("history", [])):
        author, says = fields.pop("by"), fields.pop("says", None)
        parts = says if isinstance(says, list) else [says]
        is_users = author == "user" or any(
            isinstance(said, dict) and "result" in said for said in parts
        )
        content = None if says is None else content_of("user" if is_users else "model", says)
        given = {
            "author": author,
            "content": content,
            "invocationId": "earlier",
            "timestamp": index + 1,
        }
        await sessions.append_event(session, Event.model_validate(given | fields))
    app = App(
        name="theatre",
        root_agent=agent_of(stage, scene.get("cast", {})),
        plugins=[Prompter(name, stage, cues) for name, cues in scene.get("plugins", {}).items()],
        resumability_config=ResumabilityConfig(is_resumable=scene.get("resumable", False)),
    )
    if scene.get("withoutServices"):
        return Runner(app=app, session_service=sessions)
    return Runner(
        app=app,
        session_service=sessions,
        artifact_service=InMemoryArtifactService(),
        memory_service=InMemoryMemoryService(),
    )


async def as_decision(runner: Runner, message: Any) -> Any:
    """Turns a typed yes or no into the answer to the request that the last turn left open."""
    texts = message if isinstance(message, list) else [message]
    session = await runner.session_service.get_session(app_name="theatre", **KEY)
    if not session or not all(isinstance(text, str) for text in texts):
        return message
    confirmed = WORDS.get("".join(texts).strip().lower())
    answered = {
        result.id
        for event in session.events
        if event.author == "user"
        for result in event.get_function_responses()
    }
    for event in reversed(session.events):
        if confirmed is None or event.author == "user":
            break
        for call in event.get_function_calls():
            if call.name == "adk_request_confirmation" and call.id not in answered:
                return {"result": call.name, "id": call.id, "response": {"confirmed": confirmed}}
    return message


async def play(scene: Values) -> Values:
    stage = Stage(scene.get("abortAt"))
    runner = await prepare(stage, scene)
    options = {to_snake(key): value for key, value in scene.get("runConfig", {}).items()}
    # adk-python has neither option, so the caller does their work.
    takes_text = options.pop("plain_text_tool_confirmation", False)
    pauses_on_calls = options.pop("pause_on_tool_calls", False)
    events: list[Event] = []
    failed = False
    if stage.abort_at == "start":
        stage.abort.set()
    try:
        for message in scene.get("messages", ["Go"]):
            turn = runner.run_async(
                **KEY,
                new_message=content_of(
                    "user", await as_decision(runner, message) if takes_text else message
                ),
                run_config=RunConfig(**options),
                abort_signal=stage.abort,
            )
            async with aclosing(turn):
                async for event in turn:
                    events.append(event)
                    if stage.abort_at:
                        stage.note(f"received {len(events)}")
                    if pauses_on_calls and event.get_function_calls():
                        break
    except Exception:
        failed = True
    session = await runner.session_service.get_session(app_name="theatre", **KEY)
    assert session
    await runner.close()
    saved = session.events[len(scene.get("history", [])) :]
    invocations = {event.invocation_id for event in saved if event.author == "user"}
    complete = [event for event in events if not event.partial]
    seen = {
        **vars(stage),
        "failed": failed,
        "afterAbort": " / ".join(stage.after_abort),
        "lastSaved": event_line(saved[-1]) if saved else "",
        "events": [event_line(event) for event in events],
        "saved": [event_line(event) for event in saved],
        "errors": [event.error_message for event in events if event.error_message],
        "state": session.state,
        "labelled": all(event.invocation_id in invocations for event in events)
        and len({event.id for event in complete}) == len(complete),
    }
    return {aspect: seen[aspect] for aspect in scene["show"]}


async def rehearse(title: str, scene: Values) -> Values:
    """Plays a scene in a runner of its own, with stand-ins for the models."""
    return {title: await play(deepcopy(scene))}


root_agent = LlmAgent(
    name="director", model="gemini-2.5-flash", instruction="Rehearse the scenes.", tools=[rehearse]
)
