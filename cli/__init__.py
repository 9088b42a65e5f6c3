"""The commands, the jobs behind them, and the hook entry."""
