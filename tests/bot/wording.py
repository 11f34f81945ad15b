"""Labels by the keys of their messages, so that rewording breaks no test."""

import re
from dataclasses import dataclass
from functools import cache

from fluent.syntax import ast, parse

from bot.render.texts import sources


@dataclass(frozen=True)
class Worded:
    key: str
    language: str | None
    arguments: tuple[tuple[str, object], ...]

    def patterns(self, languages):
        return [_pattern(self, language) for language in ([self.language] if self.language else languages)]


def worded(key, language=None, /, **arguments):
    """A message's words, in the reader's language unless one is given. An argument that is left out may be anything."""
    return Worded(key, language, tuple(arguments.items()))


@cache
def _entries(language):
    found = (entry for source in sources(language).values() for entry in parse(source, with_spans=False).body)
    return {(type(entry), entry.id.name): entry for entry in found if isinstance(entry, ast.Message | ast.Term)}


@cache
def _pattern(label, language):
    entries, arguments = _entries(language), dict(label.arguments)
    assert (ast.Message, label.key) in entries, f"{language} has no message {label.key!r}"

    def regex(node):
        match node:
            case ast.Pattern():
                return "".join(map(regex, node.elements))
            case ast.TextElement():
                return re.escape(node.value)
            case ast.StringLiteral():
                return re.escape(node.parse()["value"])
            case ast.Placeable():
                return regex(node.expression)
            case ast.SelectExpression(selector=ast.VariableReference(id=name)) if isinstance(
                chosen := arguments.get(name.name), str
            ):
                named = (each for each in node.variants if getattr(each.key, "name", None) == chosen)
                return regex(next(named, next(each for each in node.variants if each.default)).value)
            case ast.SelectExpression():
                return f"(?:{'|'.join(regex(variant.value) for variant in node.variants)})"
            case ast.MessageReference() | ast.TermReference() if not node.attribute:
                return regex(
                    entries[ast.Term if isinstance(node, ast.TermReference) else ast.Message, node.id.name].value
                )
            case ast.VariableReference() if node.id.name in arguments:
                # "Jump 1" is not the beginning of "Jump 12".
                return rf"(?<!\d){re.escape(str(arguments[node.id.name]))}(?!\d)"
        return ".*"

    return re.compile(regex(entries[ast.Message, label.key].value))
