"""The rules of five Spanish role-playing games, in pure Python."""

from rules_core.errors import RulesError

__version__ = "0.1.0"
__all__ = ["RulesError"]
