"""What does this number do?"""
