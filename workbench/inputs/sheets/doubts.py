"""Where a sheet may not mean what was read. Each doubt is a warning until the pack says which way it goes."""

import re
from collections.abc import Collection, Iterator

from workbench.inputs.problems import Problem, quoted
from workbench.inputs.sheets import words
from workbench.inputs.sheets.body import adds_up, row_id
from workbench.inputs.sheets.grid import Grid, Row
from workbench.inputs.sheets.layout import Layout, counts_up, label
from workbench.inputs.sheets.sections import COUNT, NAME, TEXT, Section
from workbench.inputs.sheets.source import Source
from workbench.inputs.sheets.words import plain, plain_heading

NUMBER = re.compile(r"[\Wx]{0,2}[0-9][0-9.,]* ?(\W|x|copy|copies|cards?|pcs|each|vp|pts)?", re.IGNORECASE)
REMARK = re.compile(r"^(#\s|//|\*|--|==|__|``)|:$")
COPIES_IN_NAME = re.compile(r"^[0-9]+ ?[x\xd7] |[ (][x\xd7] ?[0-9]+\)?$|\([0-9]+ ?[x\xd7]?\)$", re.IGNORECASE)


def find_doubts(
    grid: Grid, layout: Layout, rows: list[Row], total: int, settled: Collection[str], section: Section, source: Source
) -> tuple[tuple[Problem, ...], set[str]]:
    """With the ids of the doubtful rows. `total` is the last row of totals, and `settled` ids are beyond doubt."""
    odd: dict[str, list[Row]] = {}
    for row, reason in _odd_rows(layout, rows, total):
        if row_id(row, layout) not in settled:
            odd.setdefault(reason.format(section.nouns[0]), []).append(row)
    doubts = [*grid.doubts, *_serial_quantity(layout, rows, source), *_unread_columns(layout, rows, section, source)]
    for reason, found in odd.items():
        names = list(dict.fromkeys(" ".join(row[layout.key].text.split()) for row in found))
        more, them = (f" (and {len(names) - 1} more)", "them") if names[1:] else ("", "it")
        fix = f"To leave {them} out, {source.to_list('unused_rows', *names)}{source.where}."
        if found[0].number > layout.header.number and not source.is_draft:
            fix += f" To keep {them}, list {them} under `new` instead."
        doubts.append(Problem(found[0].place(layout.key), f"{quoted(names[0])}{more} {reason}. {fix}"))
    played = [at for name, at in layout.settings.items() if name not in section.looks]
    blanks = (row.place(at) for row in rows for at in played if not row[at].text)
    if grid.may_hide_faults and (blank := next(blanks, None)):
        message = "This cell is read as blank, but in this kind of file so is a failed formula. Save it as .xlsx."
        doubts.append(Problem(blank, message))
    return tuple(doubts), {row_id(row, layout) for found in odd.values() for row in found}


def _serial_quantity(layout: Layout, rows: list[Row], source: Source) -> Iterator[Problem]:
    if COUNT in source.columns or not (column := layout.settings.get(COUNT)):
        return
    name = label(layout.header, column)
    is_num = plain_heading(name) == words.NUM
    # Sorting by name hides a run, but few decks have a different quantity of everything.
    different = len({row[column].text for row in rows})
    all_differ = different == len(rows) >= (3 if is_num else 8)
    if all_differ or (counts_up(column, rows) and different >= (2 if is_num else 3)):
        run = ", ".join(filter(None, (row[column].text for row in rows[:3])))
        yield Problem(
            layout.header.place(column),
            f"{quoted(name)} is read as the quantity, but runs {run} like a serial number. If it is the quantity, "
            f"{source.to_name(COUNT, name)}; if not, {source.to_list('unused', name)}{source.where}.",
        )


def _unread_columns(layout: Layout, rows: list[Row], section: Section, source: Source) -> Iterator[Problem]:
    header, has_count = layout.header, COUNT in layout.settings
    known = (*section.settings, *section.looks, *source.columns, COUNT)
    attributes = [at for name, at in layout.settings.items() if name not in known]
    numbers, sentences = list[int](), []
    for column in (at for at in layout.unused + attributes if at not in layout.dismissed):
        heading, texts = plain_heading(header[column].text), [row[column].text for row in rows if row[column].text]
        is_numbers = sum(bool(NUMBER.fullmatch(text)) for text in texts) * 2 >= max(len(texts), 1)
        may_be_count = is_numbers and words.MAYBE_QUANTITY.search(heading)
        if column in attributes:
            if may_be_count and not has_count and COUNT in section.settings:
                name, key = label(header, column), layout.used[column]
                fix = f"If it is, {source.to_name(COUNT, name)}; if not, {source.to_name(key, name)}{source.where}."
                yield Problem(header.place(column), f"{quoted(name)} may be the quantity, but is not read so. {fix}")
        elif heading.rpartition(" ")[2] in words.ID_HEADINGS or (
            may_be_count and has_count and counts_up(column, rows)
        ):
            continue
        elif is_numbers:
            numbers.insert(0 if may_be_count else len(numbers), column)
        elif not words.DECORATION.search(heading) and words.is_prose(heading, texts):
            sentences.append(column)
    lacking = next((name for name in section.numbers if name not in layout.settings), None)
    for columns, kind, role in ((numbers, "numbers", lacking), (sentences, "words", TEXT)):
        if names := [label(header, column) for column in columns]:
            message = f"The {kind} under {', '.join(map(layout.heading, columns))} are not read. "
            message += f"If that is right, {source.to_list('unused', *names)}{source.where}."
            if role in section.settings:
                use = source.to_name(role, *(label(header, at) for at in layout.prose if role == TEXT), names[0])
                message += f" If {quoted(names[0])} gives the {'rules' if role == TEXT else role}, {use}."
            yield Problem(header.place(columns[0]), message)


def _odd_rows(layout: Layout, rows: list[Row], total: int) -> Iterator[tuple[Row, str]]:
    """Those that may be on the wrong side of the line between components and the rest."""
    count, names = layout.settings.get(COUNT), {layout.key, layout.settings.get(NAME)}
    if len(above := [row for row in layout.above if row[layout.key].text and _has_numbers(row)]) > 1:
        yield from ((row, "is not read, as it stands above the headings") for row in above)
    in_other_table = False
    for index, row in enumerate(rows):
        name, previous = row[layout.key].text, rows[index - 1]
        if index and row.number > previous.number + 1:  # after a gap, a heading has words where there were numbers
            swapped = (NUMBER.fullmatch(previous[at].text) and words.WORD.search(row[at].text) for at in row.cells)
            in_other_table = any(swapped) and not _has_numbers(row)
        if not count and COPIES_IN_NAME.search(name):
            yield row, "is played as one of the {}, but seems to hold a quantity, which belongs in a `Qty` column"
        elif row.cells.keys() <= names and (layout.header.cells.keys() - names or REMARK.search(name)):
            yield row, "is played as one of the {}, but has only a name"
        elif rows[0].number < total < row.number:
            yield row, "is played as one of the {}, but stands under a total"
        elif words.MAYBE_TOTAL.search(plain(name)) or (count and _is_sum(index, rows, count)):
            yield row, "is played as one of the {}, but looks like a total"
        elif in_other_table:
            yield row, "is played as one of the {}, but seems to be in another table"


def _has_numbers(row: Row) -> bool:
    return any(NUMBER.fullmatch(cell.text) for cell in row.cells.values())


def _is_sum(index: int, rows: list[Row], column: int) -> bool:
    """Small quantities often add up by chance, though less often in the last row."""
    least = 5 if index == len(rows) - 1 else 10
    is_large = re.fullmatch("[0-9]{1,15}", text := rows[index][column].text) and int(text) >= least
    return index > 1 and bool(is_large) and adds_up(rows[index], column, rows[:index])
