"""The Rummage, and the chems that it finds."""
