"""The rules of five Spanish role-playing games, in pure Python.

What this module offers is the public interface. Arguments and results are JSON values.
"""

from rules_core.door.calls import apply, load, odds, run
from rules_core.errors import RulesError

__version__ = "1.0.0"
__all__ = ["RulesError", "apply", "load", "odds", "run"]
