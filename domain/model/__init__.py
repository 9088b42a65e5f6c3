"""Asking a model. An opt-in hook asks too, so only `agenda`, `claims` and `editing` go beyond the standard library."""
