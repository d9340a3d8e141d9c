"""`python -m agrijev`, which is also what `accelerate launch -m agrijev` runs."""

from agrijev.cli import program

program()
