"""`workbench strategies`: is there one way of playing that beats the rest?"""
