"""A database backend: Django's own for SQLite, fitted to a server with many threads."""
