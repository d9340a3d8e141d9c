"""The messages of Jev's System One protocol. FastAPI checks requests against them, and describes them in OpenAPI."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from agrijev.modeling_agrijev.records import MAX_CANDIDATES
from agrijev.modeling_agrijev.system_one import MAX_LEVELS

MAX_QUESTIONS = 256

Content = str | dict[str, Any] | list[Any]


class _Question(BaseModel, extra="allow"):  # `read_questions` refuses the extra fields that do not start with x_.
    instructions: Content | None = None


class Choice(_Question):
    type: Literal["choice", "x_multi_label"]
    criteria: dict[str, Content | None] = Field(min_length=1, max_length=MAX_CANDIDATES, fail_fast=True)


class Score(_Question):
    type: Literal["score"]
    criteria: list[Content] = Field(min_length=1, max_length=MAX_LEVELS, description="The levels, lowest first")


class Noul(_Question):
    type: Literal["noul"]
    criteria: Annotated[dict[Literal["true", "false"], Content | None], Field(fail_fast=True)] | None = None


class Questions(BaseModel):
    model: str = Field(examples=["jev-latest"])
    state: Content
    questions: dict[str, Annotated[Choice | Score | Noul, Field(discriminator="type")]] | None = Field(
        None,
        min_length=1,
        max_length=MAX_QUESTIONS,
        fail_fast=True,
        description="By default, those of the model's own task",
    )
    assets: Any = Field(None, description="Refused, since this server reads text only")


class Answer(BaseModel, extra="forbid"):
    type: Literal["choice", "score", "noul", "x_multi_label"]
    choice: str | None = None
    score: float | None = Field(None, description="The expected level, counted from 0")
    legend: dict[str, Content] | None = None
    noul: float | None = Field(None, description="The probability of true")
    labels: list[str] | None = None
    probabilities: dict[str, float] | None = None
    confidence: float | None = Field(
        None, description="How peaked the probabilities are, not the chance of being right"
    )
    x_needs_review: bool
    x_review_reason: str | None


class Answers(BaseModel):
    model: str
    answers: dict[str, Answer]
    usage: dict[Literal["input_tokens", "output_tokens"], int]


class Model(BaseModel):
    name: str
    description: str = "AgriJev candidate scoring"
    release_date: date
    x_task: dict[str, Any] | None = Field(None, description="The task that the checkpoint was tuned on")


class Models(BaseModel):
    models: list[Model]


class Fault(BaseModel):
    loc: list[str | int]
    msg: str
    type: str


class Invalid(BaseModel):
    """The request is invalid, or over a limit."""

    detail: list[Fault]


class Refusal(BaseModel):
    """A wrong key (401), another site (403), a body too large (413), or a full queue (429)."""

    detail: dict[Literal["error_type", "message"], str]


@dataclass
class RefusalError(Exception):
    """Any failure other than 422. It is sent as a `Refusal`."""

    status: int
    kind: str
    message: str
