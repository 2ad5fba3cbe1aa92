"""The title's menu and the list of replays, which lead everywhere else."""
