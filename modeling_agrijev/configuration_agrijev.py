"""What a checkpoint's config.json holds."""

from dataclasses import replace
from typing import Any

from transformers import PreTrainedConfig

from .calibration import Calibration, task_digest
from .layouts import LAYOUT_VERSION, LAYOUTS
from .records import CODES, InputError, Task, show
from .review import Review

# Format 1 lacks `calibration` and `rotations`. Formats 1 and 2 lack `review`, and of a task keep only `question`.
FORMAT_VERSION = 3
MAX_TOKENS = 32_768  # Paper, appendix B.

_KINDS: dict[str, Any] = {
    "base_model": str, "base_revision": str | None, "has_adapter": bool, "merged_digest": str | None,
    "inventory": list | None, "task_fields": dict | None, "scripts": list | None, "provenance": dict | None,
    "calibration": dict | None, "review": dict | None,
}  # fmt: skip


def check_rotations(count: Any) -> None:
    if type(count) is not int or not 1 <= count <= len(CODES):
        raise InputError(f"rotations is {show(count)}. Give a whole number from 1 to {len(CODES)}.")


class AgriJevConfig(PreTrainedConfig):
    """
    Args:
        base_model: The chat model's name on the Hub, or its folder.
        base_revision: Its commit or, for a folder, a digest of its weight files.
        layout: "paper", "inventory-first" or "inventory-or-none".
        has_adapter: Whether the checkpoint has an `adapter` folder.
        merged_digest: A digest of its own weights in a `base` folder, if it has them and so needs no download.
        inventory: The one inventory that it was tuned on, in the order of the codes. It refuses any other.
        task_fields: The task that it was tuned or calibrated on, as `Task.to_dict` gives it.
        scripts: The writing systems that it reads well, such as ["LATIN"]. Other texts are marked for review.
        review: The fields of a `Review`: its other rules for marking a decision.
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
        task_fields: dict[str, Any] | None = None,
        review: dict[str, Any] | None = None,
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
        if question := kwargs.pop("question", None):
            task_fields = _task_of_format_2(question, inventory, Calibration.parse(calibration)).to_dict()
        self.inventory, self.task_fields, self.review = inventory, task_fields, review
        self.scripts, self.provenance = scripts, provenance
        self.calibration, self.rotations = calibration, rotations
        self.format_version, self.layout_version = FORMAT_VERSION, layout_version
        for name, kind in _KINDS.items():
            if not isinstance(value := getattr(self, name), kind):
                raise InputError(f"{name!r} cannot be {show(value)}. Restore it, or copy the checkpoint again.")
        check_rotations(rotations)
        Calibration.parse(calibration)
        Review.parse(review)
        super().__init__(**kwargs)

    @property
    def task(self) -> Task | None:
        """The task that the checkpoint was tuned or calibrated on, if any."""
        return Task.parse(self.task_fields) if self.task_fields else None


def _task_of_format_2(question: Any, inventory: Any, calibration: Calibration) -> Task:
    """The task of a checkpoint in format 1 or 2. Only its calibration can still tell that it had levels."""
    task = Task.parse({"question": question, "candidates": inventory})
    levels, calibrated = replace(task, ordered=True), calibration.tasks or ()
    return levels if task_digest(levels) in calibrated and task_digest(task) not in calibrated else task
