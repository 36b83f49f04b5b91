import playing

ZOMBIE = {"strength": 15, "agility": 4, "dexterity": 3, "endurance": 15}


class Played(playing.Played):
    game, starter = "zombi-world", "example"

    def fighter(self, key):
        return next(each for each in self.state["fighters"] if each["id"] == key)

    def act(self, who, deed, faces, **order):
        return self.do("act", faces, order={"who": who, "deed": deed, **order})

    @property
    def told(self):
        return " ".join(text for entry in self.log for text in (entry["headline"], *entry["lines"]))


def surrounded(zombies=3, leads=({},), **rulings):
    """Copies of M.lón, each with some changes, and then zombies with Brawl 15."""
    fight = Played("fight", **rulings)
    for changes in leads:
        fight.do("recruit", sheet=Played("sheet").do("example").state | changes)
    horde = [
        {"id": str(len(leads) + n), "name": f"Zombie {n}", "scores": ZOMBIE}
        for n in range(1, zombies + 1)
    ]
    everyone = [*fight.state["fighters"], *horde]
    return Played("fight", {"fighters": everyone, "joined": len(everyone)}, **rulings)
