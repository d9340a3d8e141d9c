"""The card that a checkpoint gets when it is saved."""

from pathlib import Path

from agrijev.hub_datasets.acquire import sha256
from agrijev.model_cards.rendering import render_card
from agrijev.modeling_agrijev.checkpoint import read_config
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.push_scripts.describing import describe_checkpoint, describe_model


def card_file(model: AgriJevForCandidateScoring, folder: Path) -> dict[str, bytes]:
    """Return the README for a model that is about to be saved in `folder`, by file name.

    A README that the user wrote or edited there is returned too, under a new name.
    """
    name = folder.resolve().name
    files = {"README.md": render_card(describe_model(model, name, name)).encode()}
    if (folder / "README.md").is_file():
        earlier, config = (folder / "README.md").read_bytes(), read_config(folder / "config.json")
        if config is None or earlier != render_card(describe_checkpoint(config, name, name)).encode():
            files[f"README.{sha256(earlier)[:8]}.md"] = earlier
    return files
