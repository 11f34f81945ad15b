"""Ways to spoil an input: its bytes, its values, or its size."""

import copy
import re

_SIGNS = [*"\n\r\t \0\"'\\.,;:=-+#?[]{}()", "\u00a0", "\u0301\u0316", "\u200d", "\u202e", "\ufeff", "ﷺ", "٣", "²", "🐾"]
_NUMBERS = [-1, 0, 1, 2, 7, 21, 100, 10**4, 2**31, 2**63, -(2**63), 10**30]
_VALUES = [*_NUMBERS, *_SIGNS, 0.5, 1e308, True, False, "", "x" * 300, "0001-01-01", "9999-12-31", [], {}, [[]], [0]]


def mutated(data, words, chance):
    for _ in range(chance.choice([1, 1, 2, 4])):
        start, end = _span(data, chance)
        other = data[slice(*_span(data, chance))]
        put = chance.choice([b"", other, data[start:end] * 2, chance.randbytes(1), _word(words, chance)])
        data = data[:start] + put + data[chance.choice([start, end, end]) :]
    return data


def reshaped(document, chance):
    """With a value or two of a parsed document dropped, repeated, renamed or replaced."""
    for _ in range(chance.choice([1, 1, 2])):
        places = list(_places(document))
        (controller, key), (other, other_key) = chance.choice(places), chance.choice(places)
        kindred = [each[at] for each, at in places if type(each[at]) is type(controller[key])]
        match chance.randrange(6):
            case 0:
                del controller[key]
            case 1 if isinstance(controller, list):
                controller += copy.deepcopy([controller[key]] * chance.choice([1, 25]))
            case 1:
                controller[chance.choice([str(other_key), *_SIGNS])] = copy.deepcopy(controller[key])
            case 2:
                controller[key] = copy.deepcopy(chance.choice([other[other_key], chance.choice(kindred)]))
            case _:
                controller[key] = copy.deepcopy(chance.choice(_NUMBERS if type(controller[key]) is int else _VALUES))
    return document


def pump(data, words, chance):
    """A piece, and the input with so many bytes of its copies. Copies may be numbered, to make distinct keys."""
    start, end = _span(data, chance)
    piece = chance.choice([data[start:end] or b" ", _word(words, chance), _word(words, chance) + _word(words, chance)])
    letter = re.search(rb"[a-z]", piece) if chance.random() < 0.3 else None

    def grown(size):
        count = size // len(piece)
        copies = (b"%b%05d%b" % (piece[: letter.end()], n, piece[letter.end() :]) for n in range(count))
        return data[:start] + (b"".join(copies) if letter else piece * count) + data[start:]

    return piece[:60], grown


def _word(words, chance):
    return str(chance.choice(chance.choice([words, words, _SIGNS, _NUMBERS]))).encode()


def _span(data, chance):
    """A few bytes, or else a word, an item or a line."""
    start = chance.randint(0, len(data))
    if edge := chance.choice([b"", b" ", b",", b"\n", b"<"]):
        start = data.rfind(edge, 0, start) + 1
        return start, data.find(edge, start) + 1 or len(data)
    return start, start + chance.randint(1, 6)


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from _places(value[key])
