"""A course's medal times, and the runners that race them."""
