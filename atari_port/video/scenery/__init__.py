"""The paint of a mode's field: sky, far hills, ground and scorch marks. See docs/editors.md."""
