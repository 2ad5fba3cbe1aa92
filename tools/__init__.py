"""Programs for developers, in a folder to each job. Run them with `python -m`."""
