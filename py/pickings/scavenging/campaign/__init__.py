"""A campaign: its party, house rules, categories and goods."""
