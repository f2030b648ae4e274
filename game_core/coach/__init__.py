"""Compares a lap with a ghost's, and says where the time went. Start at `review.py`."""
