"""How our hooks go into an agent's settings file and come out again, leaving the rest as the user keeps it."""
