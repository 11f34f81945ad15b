"""Tortoise models, their migrations and transactions."""
