"""Loading, saving and uploading the model, in the ways that transformers' users and its `Trainer` expect."""

import copy
import importlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

import torch
from safetensors.torch import save
from torch import Tensor

from .checkpoint import (
    RESUME_FILE,
    among_other_files,
    fetch_checkpoint,
    read_checkpoint,
    write_checkpoint,
)
from .checkpoint_adapters import load_adapter
from .checkpoint_base import MODEL_FILES, fetch, hub_revision, load_language_model, load_tokenizer, pin
from .checkpoint_options import split_options
from .configuration_agrijev import AgriJevConfig
from .records import InputError
from .weights_digest import Digests
from .weights_model import TrackedModel

_SAVING_OPTIONS = {"max_shard_size", "safe_serialization", "save_function", "save_peft_format", "state_dict"}


class StoredModel(TrackedModel):
    """The part of `AgriJevForCandidateScoring` that reads and writes checkpoints."""

    @classmethod
    def from_base(
        cls,
        name: str | Path,
        *,
        layout: str = "paper",
        adapter: str | Path | None = None,
        revision: str | None = None,
        **options: Any,
    ) -> Self:
        """Wrap a chat model.

        Args:
            name: Its folder, or its name on the Hub.
            layout: The wording of the prompts.
            adapter: The folder or Hub name of a PEFT LoRA adapter.
            revision: A branch, tag or commit of the chat model.
            options: `device`, `dtype` and the others that `from_pretrained` takes.

        ```python
        AgriJevForCandidateScoring.from_base("HuggingFaceTB/SmolLM2-135M-Instruct", adapter="my-adapter")
        ```
        """
        hub, loading = split_options(options)
        name, revision = pin(name, revision, **hub)
        config = AgriJevConfig(base_model=name, base_revision=revision, layout=layout, has_adapter=bool(adapter))
        folder = fetch(name, MODEL_FILES, revision=hub_revision(revision), **hub)
        tokenizer, language_model = load_tokenizer(folder), load_language_model(folder, name, **loading)
        if adapter:
            load_adapter(language_model, adapter, **hub)
        return cls(config, language_model, tokenizer)

    @classmethod
    def from_pretrained(  # type: ignore[override]
        cls,
        pretrained_model_name_or_path: str | Path,
        *,
        config: Any = None,
        base: str | Path | None = None,
        revision: str | None = None,
        subfolder: str | None = None,
        **options: Any,
    ) -> Self:
        """Load a checkpoint.

        Args:
            pretrained_model_name_or_path: Its folder, or its name on the Hub.
            config: What `AutoModel` passes. Only its `rotations` may differ from the checkpoint's.
            base: Where the base model is now, if it has moved.
            revision: A branch, tag or commit of the checkpoint.
            subfolder: The folder that holds it, inside its repository.
            options: `device` or a `device_map` with one device, `dtype`, `attn_implementation`, and the Hub's
                `token`, `cache_dir`, `local_files_only` and `force_download`.

        ```python
        AgriJevForCandidateScoring.from_pretrained("my-model", device="cpu", dtype="float32")
        ```
        """
        name, attention = pretrained_model_name_or_path, getattr(config, "_attn_implementation", None)
        hub, loading = split_options({"attn_implementation": attention} | options)
        folder, stored = fetch_checkpoint(name, revision=revision, subfolder=subfolder, **hub)
        if config is not None and config.layout != stored.layout:
            raise InputError(f"{name} was made for the layout {stored.layout!r}. Leave the layout out.")
        if base:
            stored.base_model = str(Path(base).resolve() if Path(base).is_dir() else base)
        model = cls(stored, *read_checkpoint(folder, stored, hub, loading))
        if config is not None and config.rotations != stored.rotations:
            model.rotations = config.rotations
        return model

    def save_pretrained(  # type: ignore[override]
        self,
        save_directory: str | Path,
        is_main_process: bool = True,
        *,
        merged: bool = False,
        adapter_dtype: torch.dtype = torch.float32,
        files: Mapping[str, bytes] | None = None,
        push_to_hub: bool = False,
        **options: Any,
    ) -> None:
        """Write a checkpoint of the present weights, whole or not at all.

        Args:
            save_directory: A new or empty folder, or an earlier checkpoint.
            is_main_process: False writes nothing, for the other processes of a distributed run.
            merged: Include the base's weights even if they are unchanged, so that loading needs nothing else.
            adapter_dtype: The dtype that the adapter is stored in.
            files: More files for the folder, such as a README.md, by name.
            push_to_hub: Then call `push_to_hub`, with the folder's name or `repo_id`, and `private` and `token`.
            options: `max_shard_size`, for the base's weights. With `state_dict`, which `Trainer` passes, the folder
                may hold other files, and also gets the one that `Trainer` resumes from.

        ```python
        model.save_pretrained("my-model", merged=True)
        ```
        """
        pushing: dict[str, Any] = {
            key: options.pop(key) for key in ("repo_id", "private", "token", "commit_message") if key in options
        }
        if unknown := options.keys() - _SAVING_OPTIONS:
            raise TypeError(f"save_pretrained() does not take {sorted(unknown)}")
        if options.get("safe_serialization") is False:
            raise InputError("safe_serialization=False cannot apply: only safetensors are loaded. Leave it out.")
        if not is_main_process:
            return
        if Digests.of(self._plain) != self._digests():  # A write through `.data` that the watch's samples missed.
            self._derived.clear()
        self._history.check_calibration(self.config, self._digests)
        config, changed = copy.deepcopy(self.config), self._history.base_changed(self._digests())
        if changed and self.dtype == torch.float32:
            config.dtype = self.dtype  # Loading in BF16 would round small updates away.
        folder, files = Path(save_directory), self.files | dict(files or {})
        parts = config, self._plain, self.tokenizer, merged or changed, adapter_dtype
        sharding = {key: options[key] for key in options.keys() & {"max_shard_size"}}
        if "state_dict" in options:
            with among_other_files(folder) as draft:
                write_checkpoint(
                    draft, *parts, files | {RESUME_FILE: self._resumable(options["state_dict"])}, **sharding
                )
        else:
            write_checkpoint(folder, *parts, files, **sharding)
        if push_to_hub:
            self.push_to_hub(pushing.pop("repo_id", folder.resolve().name), **pushing)

    def _resumable(self, state_dict: Mapping[str, Tensor] | None) -> bytes:
        """The trainable weights, as a safetensors file for `load_state_dict`."""
        own = self.state_dict()
        if not all(key in own and own[key].cpu().equal(value.cpu()) for key, value in (state_dict or {}).items()):
            raise InputError("save_pretrained writes the model's own weights. Load the state_dict into it first.")
        return save({key: own[key].contiguous() for key in own.keys() - self._keys_to_ignore_on_save}, {"format": "pt"})

    @property
    def _keys_to_ignore_on_save(self) -> set[str]:
        """The frozen weights, which `Trainer` would otherwise list as missing when it resumes."""
        return self.state_dict().keys() - {name for name, weight in self.named_parameters() if weight.requires_grad}

    @_keys_to_ignore_on_save.setter
    def _keys_to_ignore_on_save(self, _: Any) -> None:
        """transformers sets it when it builds a model."""

    def push_to_hub(
        self, repo_id: str, *, private: bool | None = True, token: str | bool | None = None, **options: Any
    ) -> str:
        """Upload the model with its card, after the checks of `agrijev publish`, and return its address.

        Args:
            repo_id: "NAMESPACE/NAME", or "NAME" for your own namespace.
            private: False makes the repository public.
            token: A write token. The default is that of `hf auth login`.
            options: `commit_message`, `license`, `tag` and `overwrite`.

        ```python
        model.push_to_hub("my-org/my-model")
        ```
        """
        try:  # By name, because transformers will not load remote code that imports a missing package.
            publishing = importlib.import_module("agrijev.push_scripts.models")
        except ModuleNotFoundError as error:
            raise InputError("push_to_hub checks the model with the agrijev package. Install agrijev.") from error
        return publishing.push_model(self, repo_id, private=private, token=token, **options)
