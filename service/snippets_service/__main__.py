"""`python -m snippets_service` is the `snippets` command."""

from snippets_service.cli import main

if __name__ == "__main__":
    main()
