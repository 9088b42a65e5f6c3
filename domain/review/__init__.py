"""What a change that is not yet committed still lacks, and how to prove it."""
