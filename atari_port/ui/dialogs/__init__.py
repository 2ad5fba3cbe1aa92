"""The boxes that open over a stage."""
