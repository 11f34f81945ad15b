"""What has happened to a clan."""
