"""A model as the editor of workflows: it proposes small edits, and each must be borne out by the records."""
