"""Sets of like things in a tree, and the workflows for adding to them."""
