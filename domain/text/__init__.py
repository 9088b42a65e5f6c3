"""Reading plain text: words, spellings, paths, prompts, shell commands and secrets."""
