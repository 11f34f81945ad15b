"""The cats' own commands."""
