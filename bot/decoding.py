"""Bytes to text, in the encodings that Notepad, PowerShell and Excel save."""

import re

import chardet

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")


def encoding_of(data: bytes, code_pages: tuple[str, ...] = ("cp1251", "cp1252")) -> str:
    """Raises UnicodeError for what is not text in any of them."""
    allowed = _UNICODE + code_pages
    # English words are the same in every code page, and would outvote a few Russian ones. UTF-16 has zeros.
    telling = b"" if b"\0" in data else b" ".join(word for word in _WORD.findall(data) if not word.isascii())
    found = chardet.detect(
        telling or data, max_bytes=2 * len(data) + 1, include_encodings=allowed, no_match_encoding=code_pages[0]
    )["encoding"]
    if found is None:
        raise UnicodeError("its encoding is unknown")
    return found
