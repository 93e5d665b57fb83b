"""`make balance`: seeded evenings of surprise locations, played through the real rules."""
