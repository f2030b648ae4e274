"""Which part of a lap a video shows, and how finely it is encoded."""
