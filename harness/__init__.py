"""What tests, benchmarks and scripts share: real servers and browsers, scripted laps and crowds."""
