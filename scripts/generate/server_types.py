"""TypeScript for the server's API and the rooms' messages, which openapi-typescript reads as one schema.

openapi-typescript needs TypeScript 5 as a library, so package.json has that beside the `tsc` of TypeScript 7.
"""

import json
import shutil
import subprocess
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from scripts.generate import HEADER
from server.app import create_api
from server.rooms.client_messages import ClientMessage
from server.rooms.server_messages import ServerMessage
from server.services.linked_course import LinkedCourse

MESSAGES: dict[str, tuple[Any, JsonSchemaMode]] = {
    "ClientMessage": (ClientMessage, "validation"),
    "ServerMessage": (ServerMessage, "serialization"),
    "LinkedCourse": (LinkedCourse, "serialization"),  # written into a page
}
OPTIONS = ["--root-types", "--root-types-no-schema-prefix", "--default-non-nullable=false"]


def schema() -> dict[str, Any]:
    document = create_api().openapi()
    shapes = document["components"]["schemas"]
    for name, (union, mode) in MESSAGES.items():
        message = TypeAdapter(union).json_schema(mode=mode, ref_template="#/components/schemas/{model}")
        added = message.pop("$defs") | {name: message}
        if shared := added.keys() & shapes.keys():
            raise TypeError(f"Two of the server's models share each of these names: {sorted(shared)}")
        shapes |= added
    return document


def server_types() -> str:
    command = [shutil.which("openapi-typescript") or "openapi-typescript", *OPTIONS]
    types = subprocess.check_output(command, input=json.dumps(schema()), encoding="utf-8")
    return f"{HEADER}export as namespace Server;\n{types}"
