"""The one ceremony for every change of rank."""
