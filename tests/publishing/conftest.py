import pytest
from hub_double import TOKEN, Hub
from huggingface_hub import constants


@pytest.fixture
def hub(serve, tmp_path, monkeypatch):
    """A Hub on loopback, which this process and its children use in place of the real one."""
    hub = Hub()
    url, home = serve(hub.app).url, tmp_path / "home"
    settings = {"HF_ENDPOINT": url, "HF_HOME": home, "HF_HUB_CACHE": home / "hub", "HF_TOKEN": TOKEN}
    for name, value in (
        settings | {"HF_HUB_DISABLE_XET": 1, "HF_UPDATE_DOWNLOAD_COUNTS": 0, "HF_HUB_OFFLINE": 0}
    ).items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(constants, "ENDPOINT", url)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/resolve/{revision}/{filename}")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(home / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", True)
    monkeypatch.setattr("huggingface_hub.hf_api.api.endpoint", url)
    monkeypatch.setattr("transformers.utils.hub._hf_api", None)  # It keeps the endpoint of its first use.
    monkeypatch.chdir(tmp_path)
    return hub
