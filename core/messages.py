"""Text for users, kept as a template and its arguments until `gis.translation` puts it into words."""

from typing import Any


def mark(text: str) -> str:
    """Mark a literal for the translation catalogue, without translating it yet."""
    return text


class Message:
    """A `str.format` template, which must be a literal, and its arguments, which may be messages."""

    def __init__(self, template: str, /, **arguments: Any) -> None:
        self.template = template
        self.arguments = arguments

    def __str__(self) -> str:
        return self.template.format(**self.arguments)


class UserError(Message, Exception):
    """A fault that the user can mend. It names the cause and, where there is one, the remedy."""
