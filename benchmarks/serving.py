"""Starts `turnstate serve` and holds many conversations with it at once, for throughput and latency."""

import argparse
import json
import socket
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection

from turnstate.corpora.corpus import load_corpus
from turnstate.dialogue import Dialogue, user_messages


def converse(port: int, dialogue: Dialogue) -> list[float]:
    """The seconds that each turn took."""
    times, result = [], None
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        for message in user_messages(dialogue):
            body = json.dumps({"messages": message["content"], "previous": result}).encode()
            start = time.perf_counter()
            connection.request("POST", "/turn", body, {"content-type": "application/json"})
            result = json.load(connection.getresponse())
            times.append(time.perf_counter() - start)
            if "state" not in result:
                raise RuntimeError(result)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to `turnstate serve`.")
    parser.add_argument("--data", required=True)
    args, flags = parser.parse_known_args()
    dialogues = load_corpus(args.data).split("validation")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = subprocess.Popen([sys.executable, "-m", "turnstate", "serve", "--port", str(port), *flags])
    try:
        while server.poll() is None:
            with suppress(ConnectionRefusedError):
                converse(port, dialogues[0])
                break
            time.sleep(0.2)
        for clients, some in (1, dialogues[1:31]), (50, dialogues[-300:]):
            start = time.perf_counter()
            with ThreadPoolExecutor(clients) as pool:
                times = [seconds for found in pool.map(converse, [port] * len(some), some) for seconds in found]
            rate, p95 = len(times) / (time.perf_counter() - start), statistics.quantiles(times, n=20)[-1]
            print(f"{clients:>2} at once: {rate:.0f} turns a second, p95 {1000 * p95:.0f} ms")
    finally:
        server.terminate()


if __name__ == "__main__":
    main()
