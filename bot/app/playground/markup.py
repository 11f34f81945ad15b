"""Telegram's HTML and keyboards, checked at least as strictly as Telegram checks them."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from bot.app.playground.errors import Fault

Json = dict[str, Any]

_ATTRIBUTES: dict[str, set[str]] = {
    **{tag: set() for tag in ("b", "strong", "i", "em", "u", "ins", "s", "strike", "del", "pre", "tg-spoiler")},
    "a": {"href"},
    "code": {"class"},
    "blockquote": {"expandable"},
    "tg-time": {"unix", "format"},
}
_NEVER_NESTED = ("a", "blockquote")
_ATTRIBUTE = re.compile(r'\s+([a-z-]+)(?:="([^"]*)")?')
_TAG = re.compile(r'<(/?)([a-z-]+)((?:\s+[a-z-]+(?:="[^"]*")?)*)\s*>')
_UNKNOWN_ENTITY = re.compile(r"&(?!(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);)")
_STRIPPED = re.compile("[\u030a\u0333\u033f]")
"""Marks that the server takes out of every text."""


@dataclass
class Node:
    tag: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(child if isinstance(child, str) else child.text for child in self.children)

    def descendants(self) -> Iterator["Node"]:
        for child in self.children:
            if isinstance(child, Node):
                yield child
                yield from child.descendants()


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def parsed(source: str, parse_mode: str | None, limit: int) -> Node:
    if parse_mode and parse_mode.upper() != "HTML":
        raise Fault(f"unsupported parse_mode {parse_mode}")
    source = _STRIPPED.sub("", source)
    root = _tree(source) if parse_mode else Node(children=[source])
    if length(root.text) > limit:
        raise Fault("message is too long")
    return root


def _tree(source: str) -> Node:
    path = [Node()]
    position = 0
    for found in _TAG.finditer(source):
        path[-1].children.append(_unescaped(source[position : found.start()]))
        position = found.end()
        closing, tag, attributes = found.groups()
        if not closing:
            path.append(_opened(tag, attributes, path))
        elif path.pop().tag != tag:
            raise Fault(f"can't parse entities: unmatched end tag {tag}")
    if len(path) > 1:
        raise Fault(f"can't parse entities: can't find the end tag of {path[-1].tag}")
    path[0].children.append(_unescaped(source[position:]))
    return path[0]


def _opened(tag: str, attributes: str, path: list[Node]) -> Node:
    node = Node(tag, {name: html.unescape(value) for name, value in _ATTRIBUTE.findall(attributes)})
    if tag not in _ATTRIBUTES or not node.attributes.keys() <= _ATTRIBUTES[tag]:
        raise Fault(f"can't parse entities: unsupported start tag <{tag}{attributes}>")
    if tag in _NEVER_NESTED and any(outer.tag == tag for outer in path):
        raise Fault(f"can't parse entities: {tag} inside {tag}")
    if tag == "tg-time" and not (
        node.attributes.get("unix", "").isdigit() and re.fullmatch("r|w?[dD]?[tT]?", node.attributes.get("format", ""))
    ):
        raise Fault("can't parse entities: invalid date or date format")
    path[-1].children.append(node)
    return node


def _unescaped(text: str) -> str:
    if "<" in text or _UNKNOWN_ENTITY.search(text):
        raise Fault(f"can't parse entities: unescaped < or & in {text[:80]!r}")
    return html.unescape(text)


def checked_keyboard(markup: Json) -> list[list[Json]]:
    rows: list[list[Json]] = [row for row in markup.get("inline_keyboard", []) if row]
    if any(len(row) > 8 for row in rows) or sum(map(len, rows)) > 100:
        raise Fault("too many buttons: 8 a row and 100 in all")
    for button in (button for row in rows for button in row):
        if not button.get("text", "").strip():
            raise Fault("a button has no text")
        if "url" not in button and not 1 <= len(button.get("callback_data", "").encode()) <= 64:
            raise Fault("BUTTON_DATA_INVALID")
        if button.get("style") not in (None, "primary", "success", "danger"):
            raise Fault("invalid button style specified")
    return rows
