"""The readers behind `read_crew` and `read_catalogue`. The page loads them on first use."""
