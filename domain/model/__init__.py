"""Asking a model. `port`, `schemas` and `budget` use the standard library alone, since an opt-in hook asks too."""
