"""What every compiled kernel stands on: the decorator, records, the cache and random numbers."""
