"""Making locations and changing them."""
