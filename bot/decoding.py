"""Bytes to text, in the encodings that Notepad, PowerShell and Excel save."""

import chardet

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(data: bytes, code_pages: tuple[str, ...] = ("cp1251", "cp1252")) -> str:
    """Raises UnicodeError for what is not text in any of them."""
    allowed = _UNICODE + code_pages
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=allowed, no_match_encoding=None)["encoding"]
    if found is None:
        raise UnicodeError("its encoding is unknown")
    return found
