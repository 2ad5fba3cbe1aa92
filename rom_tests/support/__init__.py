"""The tests' helpers. The programs in tools/ use them too."""
