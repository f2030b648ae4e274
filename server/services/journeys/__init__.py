"""The Journey on the server: each day's, its runs and its boards."""
