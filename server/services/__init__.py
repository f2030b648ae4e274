"""What the server does, apart from HTTP and SQL.

Plain functions here wait on the database or Redis, so async code calls them in a thread.
"""
