"""Rounds for the snippet CRA, judged by a referee that knows only the words below."""

from snippets_service.games.snippets import Pad, Round, Ruling, score_round
from snippets_validators.text import fold
from snippets_validators.verdict import Advice, Category, Certainty, Evidence, Form, Reason, Verdict

SLIPS = {
    "scarpbook": "scrapbook",
    "scrapbok": "scrapbook",
    "scrapbookk": "scrapbook",
    "carft": "craft",
    "craeful": "careful",
}
INVENTED = {"crazzle", "cramblor"}
FORMS = {"crabs": Form.PLURAL, "crawled": Form.TENSE}
KNOWN = {
    "craig": (Category.PERSON, "Craig: a given name"),
    "sacramento": (Category.PLACE, "Sacramento: city in California"),
    "crayola": (Category.BRAND, "Crayola: a maker of crayons"),
    "crane": (Category.DICTIONARY, "crane: a large wading bird"),
    "cranberry": (Category.DICTIONARY, "cranberry: a sour red berry"),
    "scrapyard": (Category.DICTIONARY, "scrapyard: a place where old cars are broken up"),
    "crane-fly": (Category.HYPHENATION, "crane-fly: a long-legged fly"),
    "ecran": (Category.FOREIGN, "écran: common in French"),
}


def judge(word):
    intended = SLIPS.get(fold(word))
    meant = intended or fold(word)
    if "cra" not in meant:
        reason = Reason.INTENDED_LACKS_SNIPPET if intended else Reason.MISSING_SNIPPET
    elif meant in INVENTED:
        reason = Reason.NOT_FOUND
    else:
        reason = Reason.MISSPELLING if intended else Reason.FOUND
    category, summary = KNOWN.get(meant, (Category.DICTIONARY, "a word"))
    return Verdict(
        word=word,
        snippet="cra",
        advice=Advice.ACCEPT if reason in (Reason.FOUND, Reason.MISSPELLING) else Advice.REJECT,
        certainty=Certainty.SURE,
        reason=reason,
        intended=intended,
        alternatives=(),
        categories=(category,),
        form=FORMS.get(meant),
        explanation="",
        evidence=(Evidence("dictionary", "a list", summary),),
        checks={},
    )


def play(*pads, accept="", reject="", **rules):
    """Scores pads given as text or as lists, for players called A, B, C and so on."""
    round_ = Round(
        snippet="CRA",
        pads=tuple(
            Pad(chr(ord("A") + seat), tuple(pad.split() if isinstance(pad, str) else pad))
            for seat, pad in enumerate(pads)
        ),
        rulings=dict.fromkeys(accept.split(), Ruling.ACCEPT)
        | dict.fromkeys(reject.split(), Ruling.REJECT),
        **rules,
    )
    return score_round(round_, {word: judge(word) for word in round_.words})


def statuses(scores):
    return [" ".join(word.status for word in player.words) for player in scores.players]


def totals(scores):
    return [player.total for player in scores.players]


def bonus(scores, name):
    return [getattr(player.bonuses, name) for player in scores.players]
