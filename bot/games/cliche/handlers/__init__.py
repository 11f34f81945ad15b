"""Commands of the cliché system, besides its fight command."""
