"""The schema and all SQL. Statements are written once, with ? for arguments, and run on SQLite and PostgreSQL."""
