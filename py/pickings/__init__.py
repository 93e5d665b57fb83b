"""The rules behind Pickings: pure, typed, and free of browser, storage and clock."""
