"""The GM's tools. Every route here is a `GmRoutes` one, so each press checks who is pressing."""
