"""Files and links that come to the window, and the Files menu."""
