"""The keys that say how a thing looks. Compiled code imports this file, so reading them is left to `looks.py`."""

from typing import Annotated, Any

from pydantic import Field, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from workbench.inputs import scalars
from workbench.inputs.fields import FieldKind
from workbench.inputs.nodes import Node, Scalar
from workbench.inputs.schema import Model

COLOUR_KEYS, PICTURE_KEYS = ("colour", "color"), ("picture", "image")
LOOK_KEYS = (*COLOUR_KEYS, *PICTURE_KEYS)


class _Written(FieldKind):
    """Text that keeps its place, since a picture is found from the file that names it."""

    def read(self, node: Node, subject: str) -> Scalar:
        return node if isinstance(node, Scalar) else Scalar(node.place, scalars.text(node, subject=subject))

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.json_or_python_schema(core_schema.str_schema(), core_schema.any_schema())


Written = Annotated[Scalar, _Written()]


class Drawn(Model):
    colour: Written | None = Field(
        None, description='Its colour: a name such as `teal`, or a code such as `"#1b6b5a"`.'
    )
    color: Written | None = Field(None, description="The same as `colour`.")
    picture: Written | None = Field(None, description="Its picture, as a path from the file that names it.")
    image: Written | None = Field(None, description="The same as `picture`.")
