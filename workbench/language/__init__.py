"""The effect language: its words, checker, English and compiler. Nothing here imports Numba."""
