"""The fields that are read from the rows of a Claude Code transcript. The decoder skips the others cheaply."""

import msgspec
from msgspec import Raw, Struct

# Not "progress": those rows repeat what the subagents' own files hold.
CONVERSATION = ("user", "assistant", "attachment")


class RowUsage(Struct):
    input_tokens: int | None = None
    output_tokens: int | None = None
    cache_creation_input_tokens: int | None = None
    cache_read_input_tokens: int | None = None


class Block(Struct):
    type: str = ""
    text: str | None = None
    id: str | None = None
    name: str | None = None
    input: object = None
    tool_use_id: str | None = None
    content: object = None
    is_error: bool | None = None


class Message(Struct):
    id: str | None = None
    model: str | None = None
    content: str | list[Block] | None = None
    usage: RowUsage | None = None

    @property
    def blocks(self) -> list[Block]:
        return [Block("text", self.content)] if isinstance(self.content, str) else self.content or []


class Attachment(Struct, rename="camel"):
    type: str = ""
    prompt: object = None
    command_mode: str | None = None
    origin: object = None
    is_meta: bool | None = None


class Row(Struct, rename="camel"):
    type: str = ""
    uuid: str | None = None
    timestamp: object = None
    cwd: str | None = None
    message: Message | None = None
    attachment: Attachment | None = None
    tool_use_result: Raw = Raw()
    is_sidechain: bool | None = None
    agent_id: str | None = None
    is_meta: bool | None = None
    is_compact_summary: bool | None = None
    prompt_source: str | None = None
    permission_decision: object = None
    tool_denial_kind: object = None
    version: object = None
    origin: object = None


DECODER = msgspec.json.Decoder(Row, strict=False)  # a tool that rewrites JSON may turn 10 into 10.0
