"""The site generator and its command line."""
