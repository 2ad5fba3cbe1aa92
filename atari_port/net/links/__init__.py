"""A client's connection through a socket, for the platforms that have them."""
