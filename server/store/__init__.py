"""All of the server's SQL. Every statement runs unchanged on SQLite and PostgreSQL."""
