"""Everything that the pages of one build have in common."""

from dataclasses import dataclass, field

from rules_core import catalog
from rules_core.catalog import Json
from sitegen.games import GameInfo
from sitegen.layouts import Templates
from sitegen.settings import Settings
from sitegen.sources import Source


@dataclass
class Site:
    settings: Settings
    games: dict[str, GameInfo]
    sources: list[Source]
    templates: Templates
    _exhibits: dict[tuple[str, str], Json] = field(default_factory=dict)

    def rulings_for(self, tool: str) -> Json:
        """The rulings that bear on a tool: those of its own game."""
        game = tool.partition(".")[0]
        return {name: changes for name, changes in self.settings.rulings.items() if name == game}

    def home_of(self, tool: str) -> str:
        """The address of the page whose front matter lists a tool, or a kind of sheet."""
        return next((s.address for s in self.sources if tool in s.front.get("tools", ())), "")

    def exhibits(self, game: str, lang: str) -> Json:
        if (game, lang) not in self._exhibits:
            self._exhibits[game, lang] = catalog.exhibits(game, self.rulings_for(game), lang)
        return self._exhibits[game, lang]
