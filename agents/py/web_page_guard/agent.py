"""adk-python's own tool needs an HTML parser that the pinned runtime lacks, so only it is ours."""

import html
import io
import os
import re
from typing import Annotated, Any
from unittest.mock import patch
from urllib.parse import urlsplit

import requests
from google.adk.agents import LlmAgent
from google.adk.tools.load_web_page import _fetch_content
from pydantic import Field


def load_web_page(
    url: Annotated[str, Field(description="The URL to fetch and extract text from.")],
) -> str:
    """Fetches the content at the given URL and returns the readable text extracted from the
    page."""
    try:
        page = _fetch_content(url).decode()
    except (ValueError, requests.RequestException):
        return f"Failed to fetch url: {url}"
    pieces = re.split(r"(?s)<script.*?</script>|<style.*?</style>|<!--.*?-->|<[^>]+>|\n", page)
    lines = [html.unescape(piece).strip() for piece in pieces]
    return "\n".join(line for line in lines if len(line.split()) > 3)


def load_notice(host: str) -> dict[str, object]:
    """Loads the notice on this machine's board, under one of the machine's names."""
    board = urlsplit(f"{os.environ['BOARD']}/notice")
    url = f"http://{host}:{board.port}{board.path}"
    return {"text": load_web_page(url).replace(url, "the notice")}


def load_copies(urls: dict[str, str], pages: dict[str, Any]) -> dict[str, str]:
    """Loads addresses from copies of their pages, without a network."""

    def serve(request: requests.PreparedRequest, **_: object) -> requests.Response:
        response = requests.Response()
        response.request, response.url = request, str(request.url)
        page = pages.get(urlsplit(response.url).path, {"status": 404})
        response.status_code = int(page.get("status", 200))
        response.raw = io.BytesIO(page.get("body", "").encode())
        if "location" in page:
            response.headers["location"] = page["location"]
        return response

    with patch("requests.adapters.HTTPAdapter.send", side_effect=serve):
        return {label: load_web_page(url).replace(url, "it") for label, url in urls.items()}


root_agent = LlmAgent(
    name="reader",
    model="gemini-2.5-flash",
    instruction="Read pages.",
    tools=[load_notice, load_copies, load_web_page],
)
