"""Small versioned records in local storage, saved whole or not at all, with their undo history."""
