"""What the coach says about Help!"""
