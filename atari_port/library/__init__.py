"""The engine for programs: matches, bots and tournaments. `atari_port` exports what is public."""
