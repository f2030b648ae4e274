"""What the server's benchmarks share: a light client, honest laps, and crowded databases."""
