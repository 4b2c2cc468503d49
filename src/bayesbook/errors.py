"""The one error that commands show as a single line, without a traceback."""


class UserError(Exception):
    """A mistake in what the user gave us; the message names the cause and what to do."""
