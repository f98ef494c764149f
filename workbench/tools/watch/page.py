"""The session as a page. The browser fetches its body again whenever the revision moves on."""

import base64
import hashlib
import secrets

from workbench.engine.description import Description
from workbench.engine.packs import Pack
from workbench.inputs.display import render_problems, visible
from workbench.inputs.packs.locate import CONTENT
from workbench.inputs.shell import shell_quoted
from workbench.pages.page import BOTS_ARE_NOT_PEOPLE
from workbench.pages.rendering import as_message, asset, from_folder, templates_of
from workbench.stats import wording
from workbench.stats.line_ups import as_tested, is_mixed
from workbench.stats.wording import ONE_STYLE
from workbench.tools.watch.session import Session


class LivePage:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._started = secrets.token_hex(4)  # so that a page left over from an earlier start is never up to date
        self._templates = templates_of(__package__, auto_reload=False, finalize=visible)
        self._templates.filters |= {"games": wording.games, "listed": wording.listed, "problems": render_problems}
        self._style = asset("page.css") + asset("watch.css", __package__)
        self._script = asset("patch.js", __package__) + asset("watch.js", __package__) + "follow(update);"

    @property
    def revision(self) -> str:
        return f"{self._started}-{self._session.revision}"

    @property
    def policy(self) -> str:
        """Nothing may run or load but the page's own script and style."""
        return (
            f"default-src 'none'; script-src {_hashed(self._script)}; style-src {_hashed(self._style)}; "
            "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )

    def whole(self) -> str:
        return self._render("page.html")

    def body(self) -> str:
        return self._render("body.html")

    def _render(self, template: str) -> str:
        session = self._session
        with session.lock:
            question = session.question
            pack = question.sides[-1].pack if question else None
            description = as_tested(pack.design, question.plan.cells) if pack and question else None
            folder = session.files[0].absolute().parent if session.files else None
            return self._templates.get_template(template).render(
                message=lambda text: as_message(text, folder),
                shortened=lambda text: from_folder(text, folder),
                session=session,
                revision=self.revision,
                pack=pack,
                description=description,
                is_shipped=bool(session.files) and session.files[0].is_relative_to(CONTENT),
                command=_compare_command(session),
                notes=_notes(pack, description),
                style=self._style,
                script=self._script,
            )


def _notes(pack: Pack | None, description: Description | None) -> list[str]:
    if pack is None or description is None:
        return [BOTS_ARE_NOT_PEOPLE]
    warned = {warning.message for warning in pack.design.warnings}  # these are shown higher up
    caveats = (caveat for caveat in description.caveats if caveat not in warned)
    return [BOTS_ARE_NOT_PEOPLE, *([] if description.has_deal else [ONE_STYLE]), *caveats]


def _compare_command(session: Session) -> str:
    """It plays the same deals. The files have `--set` written in, and the rest is in the workbench's own spelling."""
    if session.question is None or not session.question.is_comparison:
        return ""
    plan, typed = session.question.plan, session.request.options
    words = ["workbench compare", *(side.edit.file_name for side in session.question.sides)]
    if plan.roles:
        words.append(f"--roles {shell_quoted(','.join(plan.roles))}")
    else:
        words.append(f"--players {','.join(dict.fromkeys(str(cell.players) for cell in plan.cells))}")
    line_ups = dict.fromkeys(",".join(cell.bots) if is_mixed(cell) else cell.bots[0] for cell in plan.cells)
    words += [f"--bots {line_up}" for line_up in line_ups if typed.bots]
    if len(games := {cell.games for cell in plan.cells}) == 1:
        words.append(f"--games {games.pop()}")
    return " ".join([*words, f"--seed {plan.seed}"])


def _hashed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"
