"""Self-contained HTML pages. Python gathers a document; the scripts in `parts` draw it."""
