"""Writes one event for each word of the message, so that a case can raise states in any order."""

import asyncio
from collections.abc import AsyncGenerator
from uuid import uuid4

from google.adk.agents import BaseAgent, InvocationContext
from google.adk.events import Event, EventActions
from google.genai import types

PAUSES = {"auth": "adk_request_credential", "input": "ask_dispatcher"}


def event_for(word: str) -> Event:
    if word == "error":
        return Event(error_code="SIGNAL_FAULT", error_message="The signal is stuck.")
    if word == "code":
        return Event(error_code="SIGNAL_FAULT")
    if word == "signature":
        parts = [types.Part(text="Signed."), types.Part(thought_signature=b"sign")]
        return Event(content=types.ModelContent(parts))
    if word == "state":
        return Event(actions=EventActions(state_delta={"signal": "green"}))
    if word in PAUSES:
        call = types.FunctionCall(id=str(uuid4()), name=PAUSES[word], args={"about": word})
        content = types.ModelContent(types.Part(function_call=call))
        return Event(content=content, long_running_tool_ids={str(call.id)})
    return Event(content=types.ModelContent(f"Line {word}."))


class Signalman(BaseAgent):
    async def _run_async_impl(self, ctx: InvocationContext) -> AsyncGenerator[Event, None]:
        parts = ctx.user_content.parts if ctx.user_content else None
        for word in " ".join(part.text or "" for part in parts or []).split():
            if word == "wait":
                await asyncio.sleep(0.05)
                continue
            origin = {"author": self.name, "invocation_id": ctx.invocation_id}
            yield event_for(word).model_copy(update=origin)


root_agent = Signalman(name="signalman", description="Works the signals.")
