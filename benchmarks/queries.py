"""Times database queries on a table of 100,000 invented rows."""

import random
import string
import time

from turnstate.assistant.database import Database
from turnstate.schema.slots import Slot

ROWS = 100_000
SCHEMA = {"bus-name": Slot(respells=True), "bus-area": Slot(), "bus-leave": Slot(form="time", compare=">=")}


def main() -> None:
    rng = random.Random(0)
    rows = [
        {
            "name": "".join(rng.choices(string.ascii_lowercase, k=12)),
            "area": rng.choice(["north", "south", "east", "west"]),
            "leave": f"{rng.randrange(24):02}:{rng.randrange(60):02}",
        }
        for _ in range(ROWS)
    ]
    database = Database({"bus": rows}, SCHEMA)
    queries = {
        "a name": [{"bus-name": row["name"]} for row in rows[:51]],
        "a misspelt name": [{"bus-name": row["name"][:-1]} for row in rows[:51]],
        "an unknown name": [{"bus-name": row["name"][::-1]} for row in rows[:51]],
        "an area and a time": [{"bus-area": row["area"], "bus-leave": row["leave"]} for row in rows[:51]],
    }
    for name, states in queries.items():
        times = []
        for state in states:
            start = time.perf_counter()
            database.query("bus", state)
            times.append(1000 * (time.perf_counter() - start))
        print(f"{name:<20} first {times[0]:6.1f} ms, then {sum(times[1:]) / len(times[1:]):5.2f} ms")


if __name__ == "__main__":
    main()
