"""Why a model service gave no answer, by the fault's code."""

from django.utils.translation import gettext_lazy as _

from squads.wording.terms import Labels

FAULTS: Labels = {
    "bad_key": _("The model service did not accept the key."),
    "no_credit": _("The account with the model service has run out of credit."),
    "free_quota": _(
        "This model's free quota is used up. Choose another model, or allow paid use in the "
        "provider's console."
    ),
    "daily_limit": _("The account with the model service has reached its limit for today."),
    "region": _("The model service does not serve the country or region that this site is in."),
    "no_access": _(
        "The model service refused access. The account may not have been granted this model."
    ),
    "bad_proxy": _(
        "The proxy that this site's computer is set to use did not let the request through. "
        "It has to be an HTTP or SOCKS 5 proxy."
    ),
    "proxy_down": _(
        "The proxy that this site's computer is set to use does not answer. "
        "Start it, or switch it off in the computer's settings."
    ),
    "bad_certificate": _(
        "The model service's certificate could not be verified. Check the address, this "
        "computer's clock, and SSL_CERT_FILE if that is set."
    ),
    "oversized": _("The reply was far larger than any answer should be, so it was refused."),
    "no_model": _("The model service has no such model, or the address is wrong."),
    "not_a_service": _("What answered at that address is not a model service."),
    "unreachable": _("The model service could not be reached."),
    "unavailable": _("The model service is out of order, and trying again did not help."),
    "rate_limited": _("The model service is too busy, and waiting did not help."),
    "timeout": _("The model did not finish its reply in time."),
    "rejected": _("The model service refused the request. Its settings may be wrong."),
    "moderated": _("The model service's content filter blocked this task."),
    "too_long": _("The materials are too long for this model. Shorten them."),
    "small_context": _(
        "Ollama had no room for the whole task, so its reply was not used. The site's "
        "administrator can raise Ollama's context length."
    ),
    "cut_short": _("The model's reply was cut off before its end."),
    "unusable": _("The model's reply was blank or not in the form that was asked for."),
    "too_many_calls": _("This run has made as many calls as one sitting allows."),
    "too_slow": _("This run has taken as long as one sitting allows."),
    "not_set_up": _("No model service is set up. The site's administrator can add one."),
    "lost_key": _("The site's administrator has to enter the model service's key again."),
    "own_key_lost": _("Your own key has to be entered again, under My account."),
    "own_key_off": _("This run was to use your own key, which is no longer in use."),
    "own_address_closed": _(
        "The administrator no longer allows the address that your own key is for. Choose another "
        "provider or remove the key, under My account."
    ),
    "not_agreed": _("The model service has changed, so you have to see what would be sent to it."),
    "paused": _("The model service keeps failing, so it has been paused for a few minutes."),
    "allowance": _("You have used today's model runs. Rehearsal has no limit."),
}


def variable_text(name: object) -> str:
    return str(_("The environment variable %(name)s has a value that cannot be used.")) % {
        "name": name
    }
