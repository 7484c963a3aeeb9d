"""What can go wrong with a call. Services say the same thing with different statuses."""

import json
from collections.abc import Collection
from typing import Any

#: Worth another try after a short wait. A rate limit is waited out in its own way.
PASSING = frozenset({"unavailable", "unreachable", "proxy_down"})
#: Would befall every next call on this key, until somebody does something about it.
OF_THE_ACCOUNT = frozenset({"bad_key", "no_credit", "free_quota", "daily_limit", "region"})
#: Would befall any learner's next call too.
OF_THE_SERVICE = PASSING.union(
    OF_THE_ACCOUNT,
    {"timeout", "no_model", "no_access", "not_a_service", "bad_proxy", "bad_certificate"},
)

#: Reasons for finishing that leave no answer, though the status is 200.
FINISHES = {
    "content_filter": "moderated",
    "sensitive": "moderated",
    "insufficient_system_resource": "unavailable",
    "network_error": "unavailable",
    "model_context_window_exceeded": "too_long",
}

# An error's code or type, in lower case. The numbers are GLM's.
_CODES = {
    "free_quota": {"allocationquota.freetieronly"},
    "region": {"unsupported_country_region_territory"},
    "no_credit": {"insufficient_quota", "exceeded_current_quota_error", "arrearage", "1113"},
    "daily_limit": {"1304"},
    "moderated": {"data_inspection_failed", "content_filter", "content_policy_violation", "1301"},
    "too_long": {"context_length_exceeded", "exceed_context_size_error", "1261"},
    "bad_key": {"invalid_api_key", "authentication_error"},
    "no_model": {"model_not_found", "1211"},
}
# For services that have no code for it, words in the message.
_WORDS = {
    "free_quota": ("free tier of the model has been exhausted",),
    "region": ("region, or territory not supported",),
    "no_credit": ("insufficient balance",),
    "moderated": ("content exists risk",),
    "too_long": (
        "maximum context length",
        "exceeded model token limit",
        "range of input length",
        "request too large",  # for a whole minute's limit, so no wait would help
    ),
    "daily_limit": ("(rpd)", "(tpd)", "tpd rate limit"),
    "no_model": (
        "model not exist",
        "model does not exist",
        "supported api model names",
        "invalid model",
        "unknown model",
    ),
    "rejected": ("response_format", "json_schema", "tools param", "support tool"),
}
_STATUSES = {
    **{200: "unavailable", 401: "bad_key", 402: "no_credit", 403: "no_access", 404: "no_model"},
    **{405: "not_a_service", 407: "bad_proxy", 408: "unavailable", 413: "too_long"},
    429: "rate_limited",
}


class Fault(Exception):
    """A call that came to nothing. `detail` is the service's own message, kept out of logs."""

    def __init__(self, code: str, detail: str = "", wait: float | None = None) -> None:
        super().__init__(code)
        self.code, self.detail, self.wait = code, detail, wait


def fault_in(status: int, body: str, passing: Collection[str] = ()) -> Fault:
    """Name the fault in a response that holds no answer."""
    error = _error_in(body)
    if 300 <= status < 400 or (status == 200 and body.strip() and not error):
        return Fault("not_a_service")
    message = str(error.get("message") or "")
    # Services use one status for different faults, so the code and then the words come first.
    codes = {str(error.get(name)).lower() for name in ("code", "type")} - set(passing)
    for fault, known in _CODES.items():
        if codes & known:
            return Fault(fault, message)
    for fault, words in _WORDS.items():
        if any(word in message.lower() for word in words):
            return Fault(fault, message)
    return Fault(_STATUSES.get(status, "unavailable" if status >= 500 else "rejected"), message)


def _error_in(body: str) -> dict[str, Any]:
    try:
        data = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    if not isinstance(data, dict):
        return {}
    error = data.get("error", data if "message" in data else {})
    return error if isinstance(error, dict) else {"message": error}
