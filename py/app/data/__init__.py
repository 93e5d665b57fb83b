"""Backups, imports and links."""
