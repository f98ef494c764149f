"""Plays chunks on a Dask cluster. Dask itself plays a chunk again if its worker dies."""

import logging
import pickle
import threading
import time
import warnings
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Any

from workbench.engine.contract import Design
from workbench.engine.packs import Pack
from workbench.engine.registry import find_game
from workbench.inputs.problems import InputError, Place, Problem, refusal
from workbench.runs.chunks import Chunk, Taught
from workbench.runs.code_version import code_version
from workbench.runs.settings import Settings
from workbench.runs.stopping import ResumableError
from workbench.runs.workers import Timed, Workers, play_timed

SECONDS_TO_ANSWER = 8.0
SECONDS_WITHOUT_WORKERS = 30.0
SECONDS_TO_FETCH = 1.0  # doubled at each try: the result may have died with its worker, or the network may just be slow
SECONDS_BETWEEN_CHECKS = 0.5

SAME_EVERYWHERE = "Install the same workbench, Python and Dask on every machine, then restart the cluster."


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        self._place = Place(f"--cluster {address}")
        self._client = _connect(address, self._place)
        self._task = _task(code_version())
        self._packed_tree: tuple[Pack, bytes] | None = None
        self._sent: tuple[Taught, Any] | None = None
        try:
            with self._plain_errors():
                self._await_workers()
                self._check_workers()
        except BaseException as error:
            self.close()
            if isinstance(error, ResumableError):  # nothing has been played, so there is nothing to come back to
                raise InputError(*error.problems) from None
            raise

    def submit(self, pack: Pack, settings: Settings, chunk: Chunk, taught: Taught) -> Any:
        if self._packed_tree is None or self._packed_tree[0] is not pack:
            self._packed_tree = pack, zlib.compress(pickle.dumps(pack.tree))  # so workers need none of the user's files
        order = pickle.dumps((self._packed_tree[1], settings, chunk))
        with self._plain_errors():
            if taught and (self._sent is None or self._sent[0] is not taught):
                # Sent once, and as a task, so that it outlives the worker that holds it.
                with warnings.catch_warnings(action="ignore"):  # of its size
                    self._sent = taught, self._client.submit(pickle.loads, pickle.dumps(taught), pure=False)
            return self._client.submit(self._task, order, self._sent[1] if taught and self._sent else None, pure=False)

    def collect(self, ticket: Any) -> Timed:
        patience = SECONDS_TO_FETCH
        with self._plain_errors():
            while True:
                with suppress(TimeoutError):
                    ticket.exception(timeout=SECONDS_BETWEEN_CHECKS)  # waits, without fetching
                    patience *= 2
                    answer: Timed | str = ticket.result(timeout=patience)
                    break
                self._await_workers()
        if isinstance(answer, str):
            raise self._trouble(f"A worker that has just joined {answer}. {SAME_EVERYWHERE}")
        return answer

    def close(self) -> None:
        with suppress(Exception):  # a cluster that has gone cannot be taken leave of
            self._client.close(timeout=1)

    def _await_workers(self) -> None:
        deadline, has_said = time.monotonic() + SECONDS_WITHOUT_WORKERS, False
        while not (threads := self._client.sync(self._client.scheduler.ncores, callback_timeout=SECONDS_TO_ANSWER)):
            if time.monotonic() > deadline:
                raise self._trouble("This cluster has no workers. Start some with `dask worker ADDRESS`.")
            if not has_said:
                notice = f"The cluster has no workers. Waiting up to {SECONDS_WITHOUT_WORKERS:g} seconds for one."
                logging.getLogger(__name__).warning(notice)
                has_said = True
            time.sleep(SECONDS_BETWEEN_CHECKS)
        self.threads = sum(threads.values())

    def _check_workers(self) -> None:
        """A worker that does not answer here is still checked with each chunk that it takes."""
        with suppress(TimeoutError):
            self._check_pythons()
        with suppress(TimeoutError):
            answers = self._client.run(self._task, None, on_error="ignore", callback_timeout=SECONDS_TO_ANSWER)
            for worker, complaint in answers.items():
                if complaint:
                    raise self._trouble(f"The worker at {worker} {complaint}. {SAME_EVERYWHERE}")

    def _check_pythons(self) -> None:
        """Before the task is sent, since its bytecode can crash another Python."""
        versions = _within(SECONDS_TO_ANSWER, self._client.get_versions)
        workers = {f"The worker at {worker}": found for worker, found in versions["workers"].items()}
        ours = _python_in(versions["client"])
        for machine, found in {"The scheduler": versions["scheduler"], **workers}.items():
            if (theirs := _python_in(found)) != ours:
                raise self._trouble(f"{machine} has Python {theirs}, and this computer has {ours}. {SAME_EVERYWHERE}")

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except InputError:
            raise
        except KilledWorker:
            raise self._trouble("Workers keep dying. Check their logs, and that they have the same Python.") from None
        except (Exception, CancelledError) as error:  # Dask has no one class for what can go wrong
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise self._trouble("The cluster has stopped answering. Check that it is still running.") from None
            raise self._trouble(f"The cluster could not play: {error!r}. {SAME_EVERYWHERE}") from None

    def _trouble(self, message: str) -> ResumableError:
        return ResumableError(Problem(self._place, message))


def _python_in(versions: dict[str, Any]) -> str:
    return ".".join(versions["host"]["python"].split(".")[:2])


def _connect(address: str, place: Place) -> Any:
    try:
        from distributed import Client
    except ImportError:
        advice = 'Clusters need Dask. In the folder of the workbench, run `pip install ".[cluster]"`.'
        raise refusal(place, advice) from None
    for name in ("distributed", "distributed.client"):  # they log tracebacks for what we say plainly
        logging.getLogger(name).setLevel(logging.CRITICAL)
    example = "Give the address that `dask scheduler` printed, such as `tcp://127.0.0.1:8786`."
    if not address.strip():
        raise refusal(place, example)
    try:
        with warnings.catch_warnings(action="ignore"):  # its table of library versions; ours is the check that counts
            # Dask's own timeout does not cover a port that takes the call and then says nothing.
            return _within(SECONDS_TO_ANSWER, lambda: Client(address, timeout=SECONDS_TO_ANSWER, set_as_default=False))
    except OSError:
        raise refusal(place, f"No Dask scheduler answers there. Check that it is running. {example}") from None
    except Exception as error:
        raise refusal(place, f"Cannot use this address ({error}). {example}") from None


def _within(seconds: float, call: Callable[[], Any]) -> Any:
    """Raises TimeoutError if the call takes longer, and leaves it behind."""
    answer: Future[Any] = Future()

    def attempt() -> None:
        try:
            answer.set_result(call())
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=attempt, daemon=True).start()
    return answer.result(seconds)


def _task(version: str) -> Callable[..., Any]:
    """A nested function travels whole, so it runs even where the workbench is missing or different, and can say so."""

    def play_games(order: bytes | None, taught: Any = None) -> Any:
        try:
            from workbench.runs.code_version import code_version
        except ImportError:
            return "does not have this version of the workbench installed"
        if code_version() != version:
            return f"has a different version of the workbench (code {code_version()} there, {version} here)"
        if order is None:
            return None

        return play_order(order, taught or ())

    return play_games


def play_order(order: bytes, taught: Taught) -> Timed:
    """On a worker."""
    packed_tree, settings, chunk = pickle.loads(order)
    return play_timed(_design_in(packed_tree), settings, chunk, taught)


@lru_cache(maxsize=8)
def _design_in(packed_tree: bytes) -> Design:
    tree = pickle.loads(zlib.decompress(packed_tree))
    return find_game(tree.get("game")).read(tree)
