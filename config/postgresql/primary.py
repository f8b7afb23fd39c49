"""Which of the database's hosts takes writes, as far as this process knows."""

from typing import Any

from psycopg.conninfo import conninfo_attempts


def _address(parameters: dict[str, Any]) -> tuple[Any, Any]:
    return parameters.get("host"), parameters.get("port")


class Primary:
    """The host that last took writes, and a count of the changes."""

    def __init__(self) -> None:
        self.generation = 0
        """It goes up at each switchover. An earlier one's connections are not used again."""
        self._address: tuple[Any, Any] | None = None

    def candidates(self, parameters: dict[str, Any]) -> list[dict[str, Any]]:
        """The parameters for each host. The last primary is first: a silent host costs seconds."""
        each = conninfo_attempts(parameters)
        return sorted(each, key=lambda one: _address(one) != self._address)

    def found(self, parameters: dict[str, Any]) -> None:
        """This host takes writes."""
        if self._address not in (None, _address(parameters)):
            self.generation += 1
        self._address = _address(parameters)

    def lost(self, generation: int) -> None:
        """A connection of this generation has found its host read-only."""
        self.generation = max(self.generation, generation + 1)


primary = Primary()
