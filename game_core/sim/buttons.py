"""A tick's input is one small integer, with a bit for each button."""

LEFT = 1
RIGHT = 2
ACCELERATE = 4
FIRE = 8
ALL_BUTTONS = LEFT | RIGHT | ACCELERATE | FIRE

# Steering for each value of the buttons: -1 is left, 1 is right, and both together cancel.
STEER = tuple(bool(buttons & RIGHT) - bool(buttons & LEFT) for buttons in range(ALL_BUTTONS + 1))
