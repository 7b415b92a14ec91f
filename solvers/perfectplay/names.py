"""What the two players are called. Every sentence about a player takes the name from here."""

from dataclasses import dataclass

from perfectplay.errors import InputError
from perfectplay.game import Player

LONGEST_NAME = 30
_VERBS_AFTER_YOU = {"has": "have", "is": "are", "was": "were"}


@dataclass(frozen=True)
class Names:
    """The names of the first and the second player. Build them from text with `Names.of`."""

    first: str = "Alice"
    second: str = "Bob"
    you: Player | None = None  # the player who is spoken to, and whose verbs therefore change

    @staticmethod
    def of(first: str, second: str) -> "Names":
        """A blank name keeps its default. Raises `InputError` for one that is too long."""
        first, second = (" ".join(name.split()) for name in (first, second))
        if max(len(first), len(second)) > LONGEST_NAME:
            raise InputError(f"A player’s name may have at most {LONGEST_NAME} characters.")
        return Names(first or Names.first, second or Names.second)

    def __getitem__(self, player: Player) -> str:
        return self.first if player is Player.ALICE else self.second

    def at(self, ply: int) -> str:
        """The name of whoever is to move after `ply` moves."""
        return self[Player.at(ply)]

    def short(self, player: Player, room: int = 5) -> str:
        """The name in at most `room` characters. Two different names stay different."""
        own, other = (
            name if len(name) <= room else f"{name[: room - 1].rstrip()}…"
            for name in (self[player], self[player.other])
        )
        if own != other or len(self[player]) <= room:
            return own
        return "1st" if player is Player.ALICE else "2nd"

    def does(self, player: Player, verb: str, adverb: str = "") -> str:
        """The name with a verb that agrees with it: "Bob now wins", or "You now win"."""
        if player is self.you:
            verb = _VERBS_AFTER_YOU.get(verb, verb.removesuffix("s"))
        return " ".join(filter(None, (self[player], adverb, verb)))

    def whose(self, player: Player) -> str:
        return "Your" if player is self.you else f"{self[player]}’s"

    def fill(self, template: str) -> str:
        """One of our own sentences, with the names in place of {first} and {second}."""
        return template.format(first=self.first, second=self.second)


ALICE_AND_BOB = Names()
