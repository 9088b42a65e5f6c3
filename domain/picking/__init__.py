"""Choosing the workflows and the leads for a task. It needs no repository, so the gate replays exactly this."""
