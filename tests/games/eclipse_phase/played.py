import playing


class Played(playing.Played):
    game, starter = "eclipse-phase", "hunter"

    def add(self, *actions, **where):
        for action in actions:
            self.do("add", value=action, **where)
        return self

    @property
    def lanes(self):
        """The track, in words."""
        return self.widgets("sketch")[0]["drawing"]["description"].partition(". ")[2]
