"""What lists and links say about a course: its difficulty and its kinds of piece."""
