"""What a host does to a database from the command line."""
