"""Fluent files, one folder a language."""

LANGUAGES = ("ru", "en")
