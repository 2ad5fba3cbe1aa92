"""From readings of the devices to presses and gestures."""
