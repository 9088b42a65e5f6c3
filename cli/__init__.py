"""The commands, the services behind them, and the entry point of hooks."""
