"""The games that have puzzles."""

from mining.help import HELP
from mining.uitbrekers import UITBREKERS

SUBJECTS = {subject.name: subject for subject in (HELP, UITBREKERS)}
