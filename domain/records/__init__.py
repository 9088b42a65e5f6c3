"""Records, which are the evidence of finished changes, and what is counted over them."""
