"""Where the project's own templates and pages are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries them inside the package. In a checkout they stand beside it.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

TEMPLATES = _DATA / "templates"
SITE_SRC = _DATA / "site_src"
WORKFLOW = _DATA / ".github" / "workflows" / "pages.yml"
