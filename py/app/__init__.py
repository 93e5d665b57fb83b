"""The page: screens, actions and the store. Only `browser.py` touches the browser."""
