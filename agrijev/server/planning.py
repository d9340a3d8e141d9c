"""From a request's questions to a job for the engine, within the limits on work."""

from agrijev.modeling_agrijev import layouts
from agrijev.modeling_agrijev.modeling_agrijev import AgriJevForCandidateScoring
from agrijev.modeling_agrijev.system_one import Question, RequestError, at, read_questions
from agrijev.server.batching import Job
from agrijev.server.protocol import Questions

MAX_DECISIONS = 1024  # A multi-label question makes one for each option.
MAX_TOKENS = 65_536  # That the model computes for one request. Hosted Jev has the same limit.


def plan_job(
    body: Questions, model: AgriJevForCandidateScoring, shares_prefixes: bool
) -> tuple[dict[str, Question], Job]:
    """Tokenise a request's questions. Raises `RequestError` if they are more work than the limits allow."""
    if body.assets:
        raise RequestError(("assets",), "this server reads text only. Leave the assets out.")
    asked = {id_: dict(question) for id_, question in body.questions.items()} if body.questions else None
    questions = read_questions(body.state, asked, model.task)
    if sum(len(q.record.candidates) if q.record.multi_label else 1 for q in questions.values()) > MAX_DECISIONS:
        raise RequestError(("questions",), f"they need over {MAX_DECISIONS:,} decisions. Send several requests.")
    job = Job()
    try:
        for id_, question in questions.items():
            with at("questions", id_):
                job.add(model.plan(question.record), shares_prefixes)
            if job.tokens() > MAX_TOKENS:
                raise RequestError(("questions",), f"they need over {MAX_TOKENS:,} tokens. Send several requests.")
    except RequestError:
        # Wording and tokenising remember their last inputs, which can be megabytes each in a refused request.
        for each in (*vars(model.encoder).values(), *vars(layouts).values()):
            if hasattr(each, "cache_clear"):
                each.cache_clear()
        raise
    return questions, job
