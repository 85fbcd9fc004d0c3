"""Questions whose answers change nothing. The server and the engine in a browser both answer them with this code.

Every answer is plain data, ready to be written as JSON.
"""
