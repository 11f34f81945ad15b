"""Logs of scenes and of the GM's actions."""
