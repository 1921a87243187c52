"""What can go wrong with the words on disk."""


class IndexUnavailableError(RuntimeError):
    """The word index could not be built or read. The message says why, in words fit for users."""
