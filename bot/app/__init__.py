"""The program: its command line, its runtime and its web server."""
