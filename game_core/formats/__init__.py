"""How courses, times, inputs and runs are written down and read back."""
