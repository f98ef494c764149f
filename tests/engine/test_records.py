"""Records declared as classes, in Python and in kernels."""

from typing import Annotated

import numpy as np
import pytest

from workbench.engine.compiled.intrinsics import prefix_copier
from workbench.engine.compiled.kernel import kernel
from workbench.language.records import (
    Flag,
    Int8,
    Int16,
    Int64,
    Length,
    Real,
    Record,
    allocate,
    allocate_many,
    declaration_of,
    dtype_of,
    duplicate,
)


class Coin(Record):
    is_gold: Flag
    worth: Int64


class Purse(Record):
    owner: Int8
    lucky_coin: Coin
    weight: Real
    coins: Annotated[list[Coin], Length(3)]
    debts: Annotated[list[Int16], Length(2)]


_copy_up_to = prefix_copier(Purse, "coins")


@kernel
def copy_and_count(target: Purse, source: Purse, coins: int) -> int:
    _copy_up_to(target, source, coins)
    return target.lucky_coin.worth + target.coins[0].worth + target.coins[1].worth + target.coins[2].worth


def test_a_new_record_is_all_zero():
    assert not any(allocate(Purse).tobytes())


def test_nested_fields_are_written_in_place():
    purses = allocate_many(Purse, 2)
    purses[1].coins[2].worth = 7
    purses[1].lucky_coin.is_gold = True
    assert purses["coins"]["worth"].tolist() == [[0, 0, 0], [0, 0, 7]]
    assert purses["lucky_coin"]["is_gold"].tolist() == [False, True]


def test_nested_records_are_aligned():
    purse = dtype_of(Purse)
    assert [purse.fields[name][1] for name in purse.names] == [0, 8, 24, 32, 80]
    assert purse.itemsize == 88


def test_a_duplicate_is_equal_and_independent():
    purse = allocate(Purse)
    purse.coins[0].worth = 3
    twin = duplicate(purse)
    assert twin.tobytes() == purse.tobytes()
    twin.coins[0].worth = 4
    assert purse.coins[0].worth == 3


def test_a_record_leads_back_to_its_declaration():
    assert declaration_of(allocate(Purse)) is declaration_of(allocate_many(Purse, 2)) is Purse
    assert declaration_of(np.zeros(2)) is declaration_of(5) is None


def test_a_field_that_numpy_would_hide_is_refused():
    class Sack(Record):
        size: Int8

    with pytest.raises(TypeError, match=r"Sack\.size would be hidden"):
        allocate(Sack)


def test_two_declarations_that_kernels_could_confuse_are_refused():
    class Counterfeit(Record):
        is_gold: Flag
        worth: Int64

    allocate(Coin)
    with pytest.raises(TypeError, match="could not tell them apart"):
        allocate(Counterfeit)


@pytest.mark.slow
def test_a_kernel_sees_the_same_fields_and_copies_only_the_items_asked_for():
    source, target = allocate(Purse), allocate(Purse)
    source.owner, source.lucky_coin.worth, source.debts = 2, 1000, [5, 5]
    source.coins["worth"] = [1, 10, 100]
    assert copy_and_count(target, source, 2) == 1011
    assert (target.owner, target.debts.tolist()) == (2, [0, 0])
