"""What the arguments may be."""

from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias

Cards: TypeAlias = str | Iterable[str | SupportsIndex]
"""Text such as "As Kd", or an iterable of names or indices."""
