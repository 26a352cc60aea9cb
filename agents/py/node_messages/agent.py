from collections.abc import Iterator

from google.adk import Event, Workflow
from google.genai import types


def proclaim() -> Iterator[Event]:
    for line in ("Hear ye.", "Hear ye again."):
        yield Event(content=types.ModelContent(line))


def show_seal() -> Event:
    seal = types.Part.from_bytes(data=b"seal", mime_type="image/png")
    return Event(content=types.ModelContent(seal))


def read_slowly() -> Iterator[Event]:
    for piece in ("The ", "end."):
        yield Event(content=types.ModelContent(piece), partial=True)
    yield Event(content=types.ModelContent("The end."))


root_agent = Workflow(name="herald", edges=[("START", proclaim, show_seal, read_slowly)])
