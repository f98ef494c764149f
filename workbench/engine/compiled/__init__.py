"""What every compiled kernel stands on: the decorator, the cache and random numbers."""
