import playing


class Played(playing.Played):
    game, starter = "exploradores", "gark"
