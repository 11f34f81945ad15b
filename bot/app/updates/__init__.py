"""Telegram's updates become visits, and each finds its handler."""
