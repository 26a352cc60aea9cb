"""Reads specs and calls operations without declaring them to the model."""

import os
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi.openapi.models import Operation
from google.adk.agents import LlmAgent
from google.adk.auth import AuthCredential
from google.adk.tools import ToolContext
from google.adk.tools.openapi_tool import OpenAPIToolset, RestApiTool
from google.adk.tools.openapi_tool.common.common import ApiParameter
from google.adk.tools.openapi_tool.openapi_spec_parser import (
    OpenApiSpecParser,
    OperationEndpoint,
    OperationParser,
)

Row = dict[str, Any]


async def answer_each(rows: Row, answer: Callable[[Row], Awaitable[object]]) -> Row:
    """Of a refusal, gives only which of the row's `mentions` the message holds."""
    answers: Row = {}
    for label, row in rows.items():
        try:
            result = await answer(row)
            answers[label] = "nothing" if result is None else result
        except TypeError:
            answers[label] = "crashed"
        except Exception as error:
            answers[label] = {"refused": [w for w in row.get("mentions", []) if w in str(error)]}
    return answers


def fields_of(model: Any, *left_out: str) -> Row:
    fields: Row = model.model_dump(
        mode="json", by_alias=True, exclude_none=True, exclude=set(left_out)
    )
    return fields


def parameters_of(parameters: list[ApiParameter]) -> Row:
    return {
        str(each.py_name): {
            "original": each.original_name,
            "in": each.model_dump(mode="json")["param_location"],
            "required": each.required,
            "description": each.description,
            "schema": fields_of(each.param_schema, "description"),
        }
        for each in parameters
    }


async def parse_spec(row: Row) -> list[Row]:
    parser = OpenApiSpecParser(preserve_property_names=row.get("keep_names", False))
    return [
        {
            "name": each.name,
            "id": each.operation.operationId,
            "description": each.description,
            "request": f"{each.endpoint.method} {each.endpoint.base_url}{each.endpoint.path}",
            "parameters": parameters_of(each.parameters),
            "scheme": fields_of(each.auth_scheme)["type"] if each.auth_scheme else "none",
        }
        for each in parser.parse(row["spec"])
    ]


async def parse_operation(row: Row) -> Row:
    parser = OperationParser(row["operation"], preserve_property_names=row.get("keep_names", False))
    schema = parser.get_json_schema()
    return {
        "name": parser.get_function_name(),
        **{key: schema[key] for key in ("title", "type", "required")},
        "parameters": parameters_of(parser.get_parameters()),
    }


async def tools_of(row: Row) -> list[str]:
    toolset = OpenAPIToolset(
        spec_dict=row.get("spec"),
        spec_str=row.get("text", ""),
        spec_str_type=row.get("format", "json"),
        tool_filter=row.get("only"),
    )
    tools = await toolset.get_tools()
    await toolset.close()
    return [f"{tool.name}: {tool.description}" for tool in tools]


async def send(row: Row, context: ToolContext) -> object:
    tool = RestApiTool(
        "send",
        "Sends it.",
        OperationEndpoint(
            base_url=row.get("base", os.environ["API"]),
            path=row.get("path", "/crates"),
            method=row.get("method", "post"),
        ),
        Operation.model_validate(row["operation"]),
        row.get("scheme"),
        AuthCredential.model_validate(row["credential"]) if "credential" in row else None,
        # The case's service is on the loopback address.
        allow_private_network_access="base" not in row,
    )
    result = await tool.run_async(args=row.get("args", {}), tool_context=context)
    if "error" in result:
        raise RuntimeError("The call failed.")
    return result


async def parse_specs(rows: dict[str, Any]) -> Row:
    """Lists the operations of specs."""
    return await answer_each(rows, parse_spec)


async def parse_operations(rows: dict[str, Any]) -> Row:
    """Lists the arguments of operations."""
    return await answer_each(rows, parse_operation)


async def list_tools(rows: dict[str, Any]) -> Row:
    """Lists the tools of toolsets."""
    return await answer_each(rows, tools_of)


async def send_each(rows: dict[str, Any], tool_context: ToolContext) -> Row:
    """Calls operations."""
    return await answer_each(rows, lambda row: send(row, tool_context))


root_agent = LlmAgent(
    name="joiner",
    model="gemini-2.5-flash",
    instruction="Work at the bench.",
    tools=[parse_specs, parse_operations, list_tools, send_each],
)
