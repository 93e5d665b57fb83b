"""The scavenging game's screens."""
