"""Floor plans: their rooms, how they are laid out, and what is marked on them."""
