"""What the party owns: items and their cards, the stash, trade and making."""
