"""The only code that imports OpenSpiel. It runs in a process of its own; `processes.py` says why."""
