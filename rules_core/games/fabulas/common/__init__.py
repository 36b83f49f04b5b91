"""What a character's sheet and a fight have in common."""
