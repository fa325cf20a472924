"""What the component exports: the tools that `plugin.py` defines or imports."""

from componentize_py_types import Err
from wit_world import exports
from wit_world.exports.tools import Output
from wit_world.imports.errors import Failure

import plugin  # noqa: F401 - importing it registers its tools
from termhost import Error, _tools


class Tools(exports.Tools):
    def describe(self) -> str:
        return _tools.describe()

    def call(self, name: str, arguments: str) -> Output:
        try:
            return Output(*_tools.call(name, arguments))
        except Error as error:
            raise Err(Failure(error.code, error.message)) from None


class Previews(exports.Previews):
    def preview(self, name: str, arguments: str) -> str | None:
        return _tools.preview(name, arguments)
