"""The kinds of field a schema is made of. Each reads a node, and tells pydantic what it holds for JSON Schema."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from workbench.inputs import scalars
from workbench.inputs.nodes import Node


class FieldKind(ABC):
    @abstractmethod
    def read(self, node: Node, subject: str) -> object:
        """The node's value, or an InputError that calls the setting `subject`."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return handler(source)


@dataclass(frozen=True)
class Whole(FieldKind):
    low: int
    high: int

    def read(self, node: Node, subject: str) -> int:
        return scalars.whole_number(node, self.low, self.high, subject=subject)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.int_schema(ge=self.low, le=self.high)


@dataclass(frozen=True)
class Number(FieldKind):
    low: float
    high: float

    def read(self, node: Node, subject: str) -> float:
        return scalars.number(node, self.low, self.high, subject=subject)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.float_schema(ge=self.low, le=self.high)


class OneOf(FieldKind):
    def __init__(self, *options: str) -> None:
        self.options = options

    def read(self, node: Node, subject: str) -> str:
        return scalars.one_of(node, self.options, "choice", subject=subject)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.literal_schema(list(self.options))


class _YesNo(FieldKind):
    def read(self, node: Node, subject: str) -> bool:
        return scalars.yes_or_no(node, subject=subject)


class _Text(FieldKind):
    def read(self, node: Node, subject: str) -> str:
        return scalars.text(node, subject=subject)


class _Id(FieldKind):
    def read(self, node: Node, subject: str) -> str:
        return scalars.identifier(node, subject=subject)


class _Raw(FieldKind):
    def read(self, node: Node, subject: str) -> Node:
        return scalars.present(node, subject=subject)

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.any_schema()


YesNo = Annotated[bool, _YesNo()]
Text = Annotated[str, _Text()]
Id = Annotated[str, _Id()]
Raw = Annotated[Node, _Raw()]  # left for another checker, as effects are
