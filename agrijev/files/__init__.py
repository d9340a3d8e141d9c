"""Users' files: reading rows and tasks, and writing decisions beside the rows."""
