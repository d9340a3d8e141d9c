"""What a checkpoint's config.json holds."""

from typing import Any

from transformers import PreTrainedConfig

from .calibration import Calibration
from .layouts import LAYOUT_VERSION, LAYOUTS
from .records import CODES, InputError, Task, parse_candidates, show

FORMAT_VERSION = 2  # Format 1 lacks `calibration` and `rotations`.
MAX_TOKENS = 32_768  # Paper, appendix B.

_KINDS: dict[str, Any] = {
    "base_model": str, "base_revision": str | None, "has_adapter": bool, "merged_digest": str | None,
    "inventory": list | None, "question": str | None, "scripts": list | None, "provenance": dict | None,
    "calibration": dict | None,
}  # fmt: skip


def check_rotations(count: Any) -> None:
    if type(count) is not int or not 1 <= count <= len(CODES):
        raise InputError(f"rotations is {show(count)}. Give a whole number from 1 to {len(CODES)}.")


class AgriJevConfig(PreTrainedConfig):
    """
    Args:
        base_model: The chat model's name on the Hub, or its folder.
        base_revision: Its commit or, for a folder, a digest of its weight files.
        layout: "paper" or "inventory-first".
        has_adapter: Whether the checkpoint has an `adapter` folder.
        merged_digest: A digest of its own weights in a `base` folder, if it has them and so needs no download.
        inventory: The one inventory that it was tuned on, in the order of the codes. It refuses any other.
        question: The question that went with that inventory, if there was only one.
        scripts: The writing systems that it was trained on, such as ["LATIN"]. Other texts are marked for review.
        calibration: The fields of a `Calibration`, if it has been calibrated.
        rotations: Over how many rotations of the candidates its scores are averaged.
        provenance: The recipe, data hashes and library versions of its training.
    """

    model_type = "agrijev"

    def __init__(
        self,
        base_model: str = "",
        base_revision: str | None = None,
        layout: str = "paper",
        has_adapter: bool = False,
        merged_digest: str | None = None,
        inventory: list[dict[str, str]] | None = None,
        question: str | None = None,
        scripts: list[str] | None = None,
        provenance: dict[str, Any] | None = None,
        calibration: dict[str, Any] | None = None,
        rotations: int = 1,
        format_version: int = FORMAT_VERSION,
        layout_version: int = LAYOUT_VERSION,
        **kwargs: Any,
    ) -> None:
        if format_version not in range(1, FORMAT_VERSION + 1) or layout_version != LAYOUT_VERSION:
            raise InputError(
                f"the checkpoint has format {show(format_version)} and layout version {show(layout_version)}, and this "
                f"code reads up to {FORMAT_VERSION} and {LAYOUT_VERSION}. Upgrade agrijev."
            )
        if layout not in list(LAYOUTS):
            raise InputError(f"there is no layout {show(layout)}. Use one of {list(LAYOUTS)}.")
        self.base_model, self.base_revision = base_model, base_revision
        self.layout, self.has_adapter, self.merged_digest = layout, has_adapter, merged_digest
        self.inventory, self.question = inventory, question
        self.scripts, self.provenance = scripts, provenance
        self.calibration, self.rotations = calibration, rotations
        self.format_version, self.layout_version = FORMAT_VERSION, layout_version
        for name, kind in _KINDS.items():
            if not isinstance(value := getattr(self, name), kind):
                raise InputError(f"{name!r} cannot be {show(value)}. Restore it, or copy the checkpoint again.")
        check_rotations(rotations)
        Calibration.parse(calibration)
        super().__init__(**kwargs)

    @property
    def task(self) -> Task | None:
        """The one task that the checkpoint was tuned on, if any."""
        return Task(self.question, parse_candidates(self.inventory)) if self.question and self.inventory else None
