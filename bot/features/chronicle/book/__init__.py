"""The clan's book. It is written in the process that draws."""
