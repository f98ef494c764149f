"""Which component is broken?"""
