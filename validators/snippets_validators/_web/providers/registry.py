"""The providers that the settings turn on."""

from snippets_validators._web.providers.base import Provider
from snippets_validators._web.providers.brave import Brave
from snippets_validators._web.providers.searxng import Searxng
from snippets_validators._web.providers.wikidata import Wikidata
from snippets_validators._web.providers.wikipedia import WikipediaText, WikipediaTitles
from snippets_validators._web.providers.wiktionary import Wiktionary
from snippets_validators.settings import WebSettings


def configured_providers(settings: WebSettings) -> list[Provider]:
    """The most trusted first."""
    addresses = [
        (Wiktionary, settings.wiktionary_url),
        (WikipediaTitles, settings.wikipedia_url),
        (Wikidata, settings.wikidata_url),
        (WikipediaText, settings.wikipedia_url),
        (Searxng, settings.searxng_url),
    ]
    providers = [kind(str(url)) for kind, url in addresses if url]
    if settings.brave_key:
        providers.append(Brave(str(settings.brave_url), settings.brave_key.get_secret_value()))
    return providers
