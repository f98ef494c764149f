import io
from dataclasses import replace

from rich.console import Console

from tests.stats.simulated import DESCRIPTION, analysis_of, full_run, simulated_tally, uniform
from workbench.cli.summary import print_summary


def printed(analysis):
    console = Console(file=io.StringIO(), width=80, force_terminal=False)
    print_summary(analysis, console)
    return console.file.getvalue()


def test_summary_has_every_finding_and_one_line_for_each_cell_of_equal_bots():
    analysis = full_run()
    text = printed(analysis)
    assert all(finding in " ".join(text.split()) for finding in analysis.findings)
    table = text[text.rindex("─") + 1 : text.index("Figures in brackets")]
    assert len(table.strip().splitlines()) == 10


def test_pack_text_is_neither_markup_nor_escapes():
    name = "[/red]:smile:\x1b[2J"
    description = replace(DESCRIPTION, title=name, role_names=(name, *DESCRIPTION.role_names[1:]))
    text = printed(analysis_of(simulated_tally(uniform("greedy", 2, 1000), role_edge=0.3), description=description))
    assert "\x1b" not in text
    assert text.count("[/red]:smile:\\x1b[2J") >= 2
