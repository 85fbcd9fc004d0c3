"""Runs the program that makes a server reachable from the internet. docs/host/sharing.md explains it to a host."""
