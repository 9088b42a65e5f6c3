"""What is stored of a subject's memory. These shapes are kept for good: a field may be added with a default."""
