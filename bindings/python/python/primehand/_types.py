"""What the arguments may be."""

from collections.abc import Iterable
from decimal import Decimal
from typing import SupportsIndex, TypeAlias

Cards: TypeAlias = str | Iterable[str | SupportsIndex]
"""Text such as "As Kd", or an iterable of names or indices."""

Amount: TypeAlias = int | Decimal | str
"""Whole chips, or money such as `Decimal("2.50")` or "2.50"."""
