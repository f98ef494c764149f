"""Marbles: draw from a hidden bag, and play for points. Its pack can switch on any of several faults in its rules."""
