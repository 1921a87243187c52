"""How much the service and the command line take. The docs state the same figures."""

MAX_BODY_BYTES = 1024 * 1024
"""A request's body, or a file of pads."""

MAX_LIST_BYTES = 16 * 1024 * 1024
"""A list of words on standard input."""

MAX_BATCH_WORDS = 1000
MAX_PADS = 16
MAX_PAD_WORDS = 200
MAX_NAME_LENGTH = 40
MAX_CATEGORY_LENGTH = 100

MAX_DECISIONS = MAX_PADS * MAX_PAD_WORDS
"""Rulings, or marks: enough for every word of the largest round."""

MAX_MATCHES = 200
MAX_MATCH_WORDS = 32

MAX_WATCHERS = 32
MAX_COMMAND_ID_LENGTH = 64

MAX_REMEMBERED_COMMANDS = 128
"""The ids that a room keeps for each token, to know a repeat."""

WORDS_PER_REQUEST = 25
"""So many words in a batch count as one more request, being about as much work."""

MAX_WRONG_CODES = 30
"""From one client in five minutes."""

MAX_NEW_ROOMS = 300
"""From one client in an hour: too few to fill a server before its first room expires."""

MAX_CLIENT_SOCKETS = 500
MAX_TOKEN_SOCKETS = 8
MAX_MESSAGE_BYTES = 1024
"""A message to a room's WebSocket."""
