"""The pages and actions under /tables."""

import os
from base64 import b64decode
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from workbench.engine.story import counted
from workbench.inputs.problems import InputError, Problem, refusal
from workbench.inputs.sheets.files import SUFFIXES, WAYS_FORWARD
from workbench.pages.rendering import piece_macros
from workbench.tools.studio.desk import Desk, desk_of
from workbench.tools.studio.pages import action, page
from workbench.tools.studio.tables.bots import newest_playtest
from workbench.tools.studio.tables.form import Form, filled_in, read_form
from workbench.tools.tables import section, sentences
from workbench.tools.tables.entries import Rules
from workbench.tools.tables.evidence import weigh
from workbench.tools.tables.games import Results, TableGame
from workbench.tools.tables.places import files_beside, results_stem
from workbench.tools.tables.reading import read_sheet
from workbench.tools.tables.results import gather, likely_corrections, misfits
from workbench.tools.tables.sheet import add_game, changing
from workbench.tools.tables.versions import compared_version, in_order, versions_of, with_version

GONE = "That game is no longer here. Reload the page."


@dataclass(frozen=True)
class Chosen:
    id: str


@dataclass(frozen=True)
class Upload:
    name: str
    content: str  # in base 64
    is_day_first: bool | None = None
    is_corrected: bool | None = None


def front(request: Request) -> Response:
    desk = desk_of(request)
    if desk.is_shipped or desk.reading.pack is None:
        return page(request, "tables/closed.html")
    rules = _rules(desk)
    results = _results(desk, rules)
    with suppress(InputError):  # its last game may have been removed
        results = with_version(results, request.query_params.get("version", ""))
    playtest = newest_playtest(desk, rules) if results.games else None
    evidence = weigh(results, rules, playtest.bots if playtest else None)
    games = in_order(results.games)[::-1]
    return page(
        request,
        "tables/tables.html",
        evidence=evidence,
        playtest=playtest,
        headline=sentences.headline(evidence),
        pieces=list(section.evidence_pieces(evidence)),
        macros=piece_macros(),
        section=section,
        asides=sentences.ASIDES,
        rules=rules,
        games=games,
        form_of=lambda game: asdict(filled_in(game, rules)),
        usual_players=len(games[0].players) if games else min(max(2, rules.players[0]), rules.players[-1]),
        names=sorted({each.name for game in games for each in game.players if each.name and not each.bot}),
        versions=versions_of(results),
        version=compared_version(results),
        sheet=f"{results_stem(desk.pack_file)}.csv",
        suffixes=",".join(SUFFIXES),
    )


def save(request: Request, form: Form) -> None:
    desk = desk_of(request)
    rules = _rules(desk)
    old = next((game for game in _results(desk, rules).games if game.id == form.id and not game.source), None)
    if form.id and old is None:
        raise refusal(None, GONE)
    add_game(desk.pack_file, read_form(form, rules, old))


def remove(request: Request, chosen: Chosen) -> None:
    desk = desk_of(request)
    _rules(desk)
    with changing(desk.pack_file) as games:
        if games.pop(chosen.id, None) is None:
            raise refusal(None, GONE)


def import_sheet(request: Request, upload: Upload) -> dict[str, object]:
    """All of its games or none. Only the designer can tell a corrected game from a rematch."""
    desk = desk_of(request)
    rules = _rules(desk)
    suffix = os.path.splitext(upload.name)[1].lower()
    with TemporaryDirectory() as folder:
        path = Path(folder, "sheet" + (suffix if suffix in WAYS_FORWARD else ""))

        def named(problem: object) -> str:
            return str(problem).replace(str(path), upload.name)

        try:
            path.write_bytes(b64decode(upload.content))
            sheet = read_sheet(path, rules, upload.is_day_first)
            if problems := [*sheet.problems, *misfits(Results(sheet.games), rules).values()]:
                raise InputError(*(Problem(None, str(each)) for each in problems))
        except (InputError, ValueError) as error:
            faults = error.problems if isinstance(error, InputError) else ["The file did not arrive whole."]
            raise InputError(*(Problem(None, named(each)) for each in ("Nothing was imported.", *faults))) from None
    if not sheet.games:
        raise refusal(None, f"{upload.name} has headings, but no games below them.")
    if sheet.date_in_doubt:
        return {"date": dict(zip(("typed", "day_first", "month_first"), sheet.date_in_doubt, strict=True))}
    known = {game.id for game in _results(desk, rules).games}
    new: dict[str, TableGame] = {game.id: replace(game, source="") for game in sheet.games if game.id not in known}
    with changing(desk.pack_file) as games:
        pairs = likely_corrections(games, sheet.games)
        if pairs and upload.is_corrected is None:
            told = ((_in_brief(old, rules), named(game.source), _in_brief(game, rules)) for old, game in pairs)
            return {"alike": [f"Here: {old}\n{row}: {game}" for old, row, game in told]}
        corrected = {old.id: replace(game, source="") for old, game in pairs if upload.is_corrected}
        new |= {game.id: game for game in corrected.values()}
        # Each keeps its place, which gives a game with no date its version.
        every = [*(corrected.get(id_, game) for id_, game in games.items()), *new.values()]
        games.clear()
        games |= {game.id: game for game in every}
    same = len(sheet.games) - len(new)
    said = [f"Imported {counted(len(new) - len(corrected), 'game')}."]
    said += [f"Corrected {len(corrected):,}."] if corrected else []
    said += [f"{same:,} {'was' if same == 1 else 'were'} here already."] if same else []
    return {"said": [" ".join(said), *map(named, sheet.doubts)]}


def _in_brief(game: TableGame, rules: Rules) -> str:
    players = (text for text, _ in section.player_texts(game, rules))
    minutes = f"{sentences.number(game.minutes)} minutes" if game.minutes else ""
    return ", ".join(filter(None, (str(game.date or ""), *players, minutes, game.version, game.notes)))


def _rules(desk: Desk) -> Rules:
    if desk.is_shipped or desk.reading.pack is None:
        raise refusal(None, "Results are kept only for a game of your own that has no mistakes. Reload the page.")
    return Rules(desk.reading.pack)


def _results(desk: Desk, rules: Rules) -> Results:
    return gather(files_beside(desk.pack_file, desk.reading.pack), rules)


ROUTES = [
    Route("/", front),
    Route("/save", action(save), methods=["POST"]),
    Route("/remove", action(remove), methods=["POST"]),
    Route("/import", action(import_sheet), methods=["POST"]),
]
