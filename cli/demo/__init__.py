"""The made-up repository and sessions that `demo` learns from."""
