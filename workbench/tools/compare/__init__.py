"""Did my change help?"""
