"""The integer program that effects compile to.

An operand is a slot of the running effect's frame or, if negative, constant number `-1 - operand`. A list is a
run of the stack, described by four slots in a row (`ListSlot`); `target` names the first.
"""

from enum import IntEnum
from typing import Annotated

from workbench.language.limits import MOST_COMPONENTS, MOST_CONSTANTS, MOST_INSTRUCTIONS, MOST_LAYERS, MOST_TRIGGERS
from workbench.language.records import Int16, Int32, Length, Record

CHANGES_PER_LAYER = 3  # set, add, multiply
MOST_SCRIPTS = MOST_TRIGGERS + MOST_LAYERS * CHANGES_PER_LAYER
NO_SCRIPT = 0  # no script starts at instruction 0


class Op(IntEnum):
    END = 0
    ENTER = 1  # begin a script whose frame has `target` slots; `word` is the script's number
    COPY = 2  # target = a
    QUERY = 3  # target = word(a, b, c, d)
    ACT = 4  # carry out word(a, b, c, d)
    MODIFY = 5  # set the property `word`; its last operand is the value
    JUMP = 6
    JUMP_IF = 7  # a
    JUMP_UNLESS = 8  # a
    OPEN = 9  # an empty list
    APPEND = 10  # a, unless it is nothing
    EXTEND = 11  # by the list at slot a
    GATHER = 12  # a new list of word(a)
    GATHER_EACH = 13  # a new list of word(item) for each item of the list at slot a
    KEEP = 14  # the items that pass word(a, b, c, d), each put in slot `item` first
    DROP = 15  # the reverse
    REWIND = 16  # prepare to loop over a list
    NEXT = 17  # put the next item in slot `item`, or jump
    REPLACE = 18  # the current item, by a
    RANK = 19  # blank all items so far but those with the highest a; slot `item` holds that
    COMPACT = 20  # close the gaps left by REPLACE and RANK
    FIRST = 21  # keep a items
    LAST = 22
    RANDOM = 23
    ASK = 24  # player b picks a items of type `word`; c if they may decline; jump if none is picked
    HEAD = 25  # slot `item` = the first item, or nothing
    COUNT = 26  # slot `item` = the number of items
    COUNTDOWN = 27  # take 1 from the list's cursor, or jump if it is spent
    # Only the program that `verify` plays has these two.
    PROBE = 28  # set this instruction's own `target` to 1, unless an operand is nothing
    BREACH = 29  # stop the game, leaving a, b and c in the first slots of the frame


class ListSlot(IntEnum):
    START = 0
    END = 1
    CURSOR = 2  # items visited, or picked, so far
    FLOOR = 3  # top of the stack as a loop began; each round starts from it


class Instruction(Record):
    op: Int16
    word: Int16
    target: Int16
    item_slot: Int16
    a: Int16
    b: Int16
    c: Int16
    d: Int16
    jump: Int16
    things: Int16  # a bit for each operand that could be nothing, in which case the word is skipped
    fallback: Int16  # the answer of a query that is skipped


class Scripts(Record):
    starts: Annotated[list[Int16], Length(MOST_SCRIPTS)]  # by trigger, then by layer and change


class Program(Record):
    watcher: Int16  # the component that tests invariants, or NONE
    hosts: Annotated[list[Int16], Length(MOST_SCRIPTS)]  # for each script, a bit for each host that ever has one
    components: Annotated[list[Scripts], Length(MOST_COMPONENTS)]
    constants: Annotated[list[Int32], Length(MOST_CONSTANTS)]
    instructions: Annotated[list[Instruction], Length(MOST_INSTRUCTIONS)]
