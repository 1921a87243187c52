"""What providers share for reading replies: MediaWiki's API, wikitext, prose, search results."""
