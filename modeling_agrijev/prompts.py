"""From a record's wording to tokens, through the model's own chat template."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, chain
from typing import Any

from jinja2 import TemplateError
from tokenizers import AddedToken, Tokenizer

from .layouts import Layout
from .records import CODES, NONE, Candidate, InputError, Record, show

Tokens = tuple[int, ...]

# No token is this long on average, so a longer piece is refused without the cost of tokenising it.
_MAX_CHARACTERS_PER_TOKEN = 64
_PROBE = Record("Spots on 叶片.", "What is it?", (Candidate("x", "rust", "A fungus."), Candidate("y", "hail")))
# Some chat templates write today's date into the prompt. They are told the day that Llama 3's falls back on.
_DATE = {
    "Y": "2024", "y": "24", "m": "07", "-m": "7", "B": "July", "b": "Jul", "d": "26", "-d": "26", "e": "26",
    "A": "Friday", "a": "Fri", "F": "2024-07-26", "H": "00", "I": "12", "p": "AM", "M": "00", "S": "00",
}  # fmt: skip
_FILLED = "".join(f"|replace('%{code}', '{text}')" for code, text in _DATE.items())
_FIXED_CLOCK = "{% macro strftime_now(format) %}{{ format" + _FILLED + " }}{% endmacro %}\n"


@dataclass(frozen=True)
class Prompt:
    """Tokens, in pieces that end where later prompts are likely to branch off, and candidates in code order."""

    pieces: tuple[Tokens, ...]
    candidates: tuple[Candidate, ...] = ()

    def __len__(self) -> int:
        return sum(map(len, self.pieces))

    @property
    def tokens(self) -> Tokens:
        return sum(self.pieces, ())

    def code_of(self, candidate_id: str | None) -> int:
        """The index of a candidate's code. The code of "none" comes after every candidate's."""
        codes = {NONE: len(CODES)} | {candidate.id: index for index, candidate in enumerate(self.candidates)}
        return codes[str(candidate_id)]

    @property
    def marks(self) -> tuple[int, ...]:
        return tuple(accumulate(map(len, self.pieces[:-1])))


class ChatEncoder:
    """Tokenises a chat in which only the template can produce control tokens.

    `split_special_tokens` would miss control tokens that are not flagged special, such as Qwen's `<think>`. So this
    uses a twin of the tokenizer that knows each control token only under a secret name.
    """

    def __init__(self, tokenizer: Any, system: str) -> None:
        if not getattr(tokenizer, "chat_template", None) or not tokenizer.is_fast:
            raise InputError(
                f"{tokenizer.name_or_path} lacks a chat template or a tokenizer.json. Use a chat (instruct) model."
            )
        backend = tokenizer.backend_tokenizer
        self._twin = Tokenizer(backend.model)
        self._twin.normalizer, self._twin.pre_tokenizer = backend.normalizer, backend.pre_tokenizer
        secret = secrets.token_hex(16)
        added = backend.get_added_tokens_decoder()
        control = {i for i, token in added.items() if token.special or re.fullmatch(r"<.+>|\[.+\]", token.content)}
        names = {i: f"<{secret}{i}>" if i in control else token.content for i, token in added.items()}
        self._twin.add_tokens(
            [AddedToken(names[i], lstrip=t.lstrip, rstrip=t.rstrip, normalized=t.normalized) for i, t in added.items()]
        )
        self._real_ids = {self._twin.token_to_id(name): i for i, name in names.items()}
        hidden = {added[i].content: names[i] for i in control}
        pattern = "|".join(map(re.escape, sorted(hidden, key=len, reverse=True))) or "(?!)"
        self.opening, self.boundary = (
            re.sub(pattern, lambda match: hidden[match[0]], part) for part in _template_parts(tokenizer, system, secret)
        )

    def encode(self, text: str) -> Tokens:
        ids = self._twin.encode(text, add_special_tokens=False).ids
        return tuple(map(self._real_ids.get, ids, ids))

    def join(self, user: Sequence[str], assistant: Sequence[str]) -> list[str]:
        """Put the template around the pieces of a user message and of the start of its answer."""
        pieces = [self.opening + user[0], *user[1:]]
        pieces[-1] += self.boundary + assistant[0]
        return [*pieces, *assistant[1:]]


def render_chat(tokenizer: Any, chat: list[dict[str, str]]) -> str:
    """Return a chat's text up to the start of the answer, with thinking off and the date fixed."""
    template = _FIXED_CLOCK + tokenizer.get_chat_template()
    return tokenizer.apply_chat_template(
        chat, chat_template=template, tokenize=False, add_generation_prompt=True, enable_thinking=False
    )


def _template_parts(tokenizer: Any, system: str, slot: str) -> list[str]:
    """The template's text before the user message, and from there to the start of the answer."""

    def render(*messages: tuple[str, str]) -> str:
        return render_chat(tokenizer, [{"role": role, "content": content} for role, content in messages])

    try:
        text = render(("system", system), ("user", slot))
    except TemplateError:
        text = ""
    if system not in text:  # Some templates refuse a system role, and some drop it.
        text = render(("user", f"{system}\n\n{slot}"))
    if text.count(slot) != 1 or text.rstrip().endswith("<think>"):
        raise InputError(
            f"the chat template of {tokenizer.name_or_path} rewrites the user message or cannot switch thinking off. "
            "Use another model."
        )
    return text.split(slot)


class PromptEncoder:
    """Builds one layout's prompts for one tokenizer. `code_ids` holds the token of each of the layout's codes."""

    def __init__(self, tokenizer: Any, layout: Layout, max_tokens: int) -> None:
        self.tokenizer, self.layout, self.max_tokens = tokenizer, layout, max_tokens
        self.template = tokenizer.chat_template
        self._chat = ChatEncoder(tokenizer, layout.system)
        self._encode_piece = lru_cache(maxsize=256)(self._chat.encode)
        pieces = self._pieces(_PROBE, _PROBE.candidates)
        text = "".join(pieces)
        tokens = self._chat.encode(text)
        # A tokenizer that puts a space before everything it is given has to see the prompt whole.
        self._piecewise = tuple(chain.from_iterable(map(self._chat.encode, pieces))) == tokens
        self.code_ids: list[int] = []
        for code in layout.codes:  # Every prompt ends as the probe does.
            extended = self._chat.encode(text + layout.code_prefix + code)
            if extended[:-1] != tokens or extended[-1] in (tokenizer.unk_token_id, *self.code_ids):
                raise InputError(
                    f"the tokenizer of {tokenizer.name_or_path} does not add the code {code!r} to the prompt as one "
                    "token of its own, so that candidate cannot be scored. Use another model or the other layout."
                )
            self.code_ids.append(extended[-1])

    def wrote(self, prompt: Prompt) -> bool:
        """Whether a prompt starts as this encoder's do."""
        opening = self._encode_piece(self._chat.opening)[:-2]  # The last tokens may join what follows them.
        return prompt.tokens[: len(opening)] == opening

    def __reduce__(self) -> tuple[type, tuple[Any, Layout, int]]:
        return PromptEncoder, (self.tokenizer, self.layout, self.max_tokens)

    def _pieces(self, record: Record, candidates: tuple[Candidate, ...]) -> list[str]:
        wording = self.layout.word(record, candidates)
        return self._chat.join(wording.user, wording.assistant)

    def encode(self, record: Record, candidates: tuple[Candidate, ...]) -> Prompt:
        """The prompt that gives `candidates` the codes A, B, C..."""
        if len(candidates) > len(CODES):
            raise InputError(
                f"there are {len(candidates)} candidates, and training and generation take at most {len(CODES)}. "
                "Give each record its likeliest ones."
            )
        pieces = self._pieces(record, candidates)
        characters = sum(map(len, pieces))
        size = f"{characters:,} characters"
        if characters <= self.max_tokens * _MAX_CHARACTERS_PER_TOKEN:
            prompt = Prompt(
                tuple(map(self._encode_piece, pieces if self._piecewise else ["".join(pieces)])), candidates
            )
            if len(prompt) <= self.max_tokens:
                return prompt
            size = f"{len(prompt):,} tokens"
        raise InputError(
            f"the prompt for {show(record.state)} has {size}, and this model's limit is {self.max_tokens:,} tokens. "
            "Split the text or shorten the definitions."
        )
