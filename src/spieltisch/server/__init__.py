"""The web server: routes, tables and their store."""
