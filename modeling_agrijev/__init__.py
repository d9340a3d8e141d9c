"""Records, prompts, the model and its engine. The folder is flat because it ships as remote code."""
