"""The benchmarks, which `make bench` runs."""
