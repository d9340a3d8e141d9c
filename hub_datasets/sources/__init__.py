"""Every source, in the order of the paper's views. A stand-in comes after the source that it stands in for."""

from agrijev.hub_datasets.sources import (
    agrichn,
    agrieval,
    agriner,
    agvaluate,
    bhashabench,
    ceval,
    cmmlu,
    crop,
    crop_extraction,
    dew_logiq,
    fairagro,
    seedbench,
    tmmluplus,
)

SOURCES = (
    agrieval.SOURCE,
    agrieval.STAND_IN,
    crop.SOURCE,
    cmmlu.SOURCE,
    tmmluplus.SOURCE,
    ceval.SOURCE,
    ceval.STAND_IN,
    seedbench.SOURCE,
    dew_logiq.SOURCE,
    agriner.SOURCE,
    fairagro.SOURCE,
    agvaluate.SOURCE,
    agrichn.SOURCE,
    crop_extraction.ENTITIES,
    crop_extraction.EVENTS,
    bhashabench.SOURCE,
)
