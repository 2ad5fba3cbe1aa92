"""Development tools: the emulator rig, trace capture and measurements."""
