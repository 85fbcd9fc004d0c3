"""Runs a table: its seats, steps, takebacks and clocks, the bot's turn, and what each seat is shown.

A table is handed its clock and its chance. Nothing here knows of tokens, databases or sockets.
"""
