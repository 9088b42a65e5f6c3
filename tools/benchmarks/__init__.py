"""What Singularity costs, each figure a ratio within one run. Start it through tools/benchmark. POSIX only."""
