"""Runs tables in a browser's worker, under Pyodide, and answers the page with the same messages as a server.

Nothing here imports Pyodide: the worker hands in a `Host`, and so can a test. web/device/worker.ts is the other side.
"""
