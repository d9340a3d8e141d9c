"""One trainer for the paper's recipes, the starter and a user's own labels."""
