"""Moves any kind of scene, and keeps its journal."""
