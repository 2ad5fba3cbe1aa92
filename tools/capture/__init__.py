"""Programs that write down what the emulator does: the fixtures, and the clock's costs."""
