"""The effect language: its words, checker, English, compiler and interpreter."""
