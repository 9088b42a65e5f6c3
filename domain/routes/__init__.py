"""Route memory (v0): kinds of task, each with a route of steps and its warnings. A peer of workflows."""
