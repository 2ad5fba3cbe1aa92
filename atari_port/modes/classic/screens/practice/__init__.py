"""Games for learning, which are never saved: the range and the guided first round."""
