"""The fixed-step loop and the scenes that the browser runs."""
