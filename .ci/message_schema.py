"""Prints the JSON Schema of the socket's messages, from which the page's types are generated."""

import json

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema

from bot.web.messages import Hello, Message, Order


class Socket(BaseModel):
    hello: Hello
    order: Order
    message: Message


class WithoutFieldTitles(GenerateJsonSchema):
    """Each title would become a type, and that of a field `round` would clash with `Round`."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


print(json.dumps(Socket.model_json_schema(schema_generator=WithoutFieldTitles)))
