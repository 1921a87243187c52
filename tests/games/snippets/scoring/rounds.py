"""Rounds for the snippet CRA, judged by a referee that knows only the words below."""

from dataclasses import replace

from snippets_service.games.snippets import Pad, Round, Ruling, score_round
from snippets_validators.text import fold
from snippets_validators.verdict import Advice, Category, Certainty, Evidence, Form, Reason, Verdict

SLIPS = {
    "scarpbook": "scrapbook",
    "scrapbok": "scrapbook",
    "scrapbookk": "scrapbook",
    "scrappbook": "scrapbook",
    "carft": "craft",
    "crayonn": "crayon",
    "crayyon": "crayon",
    "cratter": "crater",
    "crav": "crave",
    "craq": "crag",
    "craeful": "careful",
}
INVENTED = {"crazzle", "cramblor", "crax", "craj"}
FORMS = {"crabs": Form.PLURAL, "crawled": Form.TENSE}
READ_AS = {"cráb": "crab", "cràb": "crab", "s-crap": "scrap", "scrap-e": "scrape", "craess": "cräß"}
HYPHEN_TWINS = {"space-craft", "air-craft", "scrap-yard"}
OBSCURE_NAMES = {
    "craa",
    "crai",
    "crao",
    "crau",
    "acra",
    "ocra",
    "crabo",
    "cradu",
    "craley",
    "crason",
}
# With the likelihood of each.
BUILT = {
    "crab-like": 0.9,
    "crab-free": 0.7,
    "anti-crab": 0.6,
    "ex-crab": 0.55,
    "uncraftlessness": 0.6,
    "overcraftedness": 0.85,
}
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
    verdict, text = _look_up(word), word.lower()
    if text in READ_AS:
        return replace(_look_up(READ_AS[text]), word=word, read_as=READ_AS[text])
    if text in BUILT:
        built = replace(verdict, reason=Reason.DERIVED, parts=("a", "b"), familiarity=0)
        return doubted(built, BUILT[text])
    if text in OBSCURE_NAMES:
        return replace(verdict, familiarity=0.1, categories=(Category.PERSON,))
    if text in HYPHEN_TWINS or text.endswith("in'"):
        return replace(verdict, reason=Reason.DERIVED)
    if text.endswith(("'s", "s'")):
        return replace(verdict, reason=Reason.DERIVED, form=Form.POSSESSIVE)
    return verdict


def doubted(verdict, likelihood):
    accepted = likelihood >= 0.5
    return replace(
        verdict,
        advice=Advice.ACCEPT if accepted else Advice.REJECT,
        reason=verdict.reason if accepted or not verdict.accepted else Reason.NOT_FOUND,
        certainty=Certainty.DOUBTFUL,
        likelihood=likelihood,
    )


def _look_up(word):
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
        familiarity=0 if meant in INVENTED else 0.6,
    )


def play(*pads, accept="", reject="", doubts=None, **rules):
    """Scores pads given as text or as lists, for players called A, B, C and so on.

    `doubts` are words that the referee is unsure of, each with its likelihood.
    """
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
    verdicts = {word: judge(word) for word in round_.words}
    verdicts |= {word: doubted(judge(word), chance) for word, chance in (doubts or {}).items()}
    return score_round(round_, verdicts)


def notes(scores):
    words = (word for player in scores.players for word in player.words)
    return {word.word: word.note.kind for word in words if word.note}


def statuses(scores):
    return [" ".join(word.status for word in player.words) for player in scores.players]


def totals(scores):
    return [player.total for player in scores.players]


def bonus(scores, name):
    return [getattr(player.bonuses, name) for player in scores.players]
