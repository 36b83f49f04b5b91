"""What a group adds to its site: pages, pictures, characters and house rules."""
