"""Prints the JSON Schema of the socket's messages, from which the page's types are generated."""

import json

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from bot.view.intents import BY_TAG
from bot.web.messages import Hello, Message


class Socket(BaseModel):
    hello: Hello
    message: Message


class WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a type, and that of a field `round` would clash with `Round`."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


schema = Socket.model_json_schema(schema_generator=WithoutFieldTitles)
intents = []
for tag, kind in BY_TAG.items():
    own = TypeAdapter(kind).json_schema(schema_generator=WithoutFieldTitles)
    schema["$defs"] |= own.get("$defs", {})
    properties, required = (
        {"do": {"const": tag}, **own["properties"]},
        ["do", *own.get("required", [])],
    )
    intents.append({"type": "object", "properties": properties, "required": required})
schema["$defs"]["Intent"] = {"anyOf": intents}
print(json.dumps(schema))
