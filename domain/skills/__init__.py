"""Workflows and routines as Agent Skills, for agents that have the repository and nothing else."""
