"""`make bench`: each figure is a ratio of medians from interleaved trials in one run."""
