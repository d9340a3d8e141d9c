"""Which weights a model was loaded with, and which ones its calibration was fitted on."""

import warnings
from collections.abc import Callable
from typing import Any

import torch

from .weights_digest import Digests


class History:
    """Follows one model's weights from `digests`. `as_published` says whether its base is the one that it names."""

    def __init__(self, config: Any, digests: Digests, dtype: torch.dtype, as_published: bool) -> None:
        self._loaded = {dtype: digests.base} if as_published else {}
        self._calibration, self._fitted_on, self._dropped = config.calibration, digests, False

    def base_changed(self, digests: Digests) -> bool:
        """Whether the base weights differ from those that the model names."""
        return digests.base not in self._loaded.values()

    def note_cast(self, before: Digests, after: Digests, dtype: torch.dtype) -> None:
        """Count weights that were cast to `dtype` as the same weights, as if they had been loaded in it."""
        if not self.base_changed(before):
            self._loaded.setdefault(dtype, after.base)
        if self._fitted_on == before:
            self._fitted_on = after

    def note_calibration(self, config: Any, digests: Callable[[], Digests]) -> None:
        """If the config has been given another calibration, take it to belong to the present weights."""
        if config.calibration != (None if self._dropped else self._calibration):
            self.adopt(config, digests)

    def adopt(self, config: Any, digests: Callable[[], Digests]) -> None:
        """Take the config's calibration to belong to the present weights."""
        self._calibration, self._dropped = config.calibration, False
        if config.calibration:
            self._fitted_on = digests()

    def check_calibration(self, config: Any, digests: Callable[[], Digests]) -> None:
        """Take the calibration out of the config if the weights have changed, and put it back if they return."""
        self.note_calibration(config, digests)
        stale = bool(self._calibration) and digests() != self._fitted_on
        if stale and not self._dropped:
            warnings.warn(
                "The weights have changed since this model was calibrated, so its temperature and threshold are "
                "dropped, and no error bound holds. Calibrate it again.",
                stacklevel=2,
            )
        config.calibration, self._dropped = None if stale else self._calibration, stale
