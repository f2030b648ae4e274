"""The Journey: five stages of Laser Run against one clock, with a fork at the end of each but the last."""
