import re

from agrijev.hub_datasets.build import build_views


def test_the_example_of_a_new_source_builds(repository, tmp_path):
    names = {}
    exec(re.findall(r"(?s)```python\n(.*?)```", (repository / "docs/data.md").read_text(encoding="utf-8"))[-1], names)
    (tmp_path / "soil_exam").mkdir()
    (tmp_path / "soil_exam/exam.csv").write_text("question,A,B,C,D,answer\nFinest?,sand,silt,clay,grit,C\n")
    view = build_views(tmp_path / "views", tmp_path, sources=[names["SOURCE"]])["views"]["soil_exam"]
    assert (view["status"], view["records"]) == ("complete", 1)
