"""The error codes that arise away from the server: in a browser's own engine, and in a bot that joins a table."""

from spieltisch.error_codes import Codes, Meaning

ON_A_DEVICE: Codes = {
    "device_full": Meaning("The device has no room to save the step. Free some space, and send the step again."),
    "device_failed": Meaning("The browser's storage is blocked or broken. Nothing was changed."),
    "engine_missing": Meaning("This needs a part of the engine that has not been downloaded yet."),
    "device_unreadable": Meaning("A newer release saved this game. It stays stored as it is."),
    "device_fault": Meaning("The engine has failed. The browser's console has the cause."),
}

OF_A_BOT: Codes = {
    "bad_link": Meaning("The text does not hold a complete invite link to a table."),
    "no_answer": Meaning("The server cannot be reached, or has been away for too long."),
    "not_a_server": Meaning("Something else answers at that address, or a Spieltisch that is too old."),
    "other_rules": Meaning("The server has a game, an option or rules that this installation lacks."),
}
