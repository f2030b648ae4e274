"""The Lockline server: it hosts the game, replays laps and keeps the boards."""
