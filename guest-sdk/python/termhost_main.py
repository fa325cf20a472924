"""What the component exports: the tools that `plugin.py` defines or imports."""

from componentize_py_types import Err
from wit_world import exports
from wit_world.exports.tools import Output
from wit_world.imports.errors import Failure

import plugin
from termhost import Error, _imports, _tools

OWN_FOLDER = plugin.__file__.removesuffix("plugin.py")
_imports.prepare(OWN_FOLDER)


class Tools(exports.Tools):
    def describe(self) -> str:
        return _tools.describe()

    def call(self, name: str, arguments: str) -> Output:
        try:
            return Output(*_tools.call(name, arguments, OWN_FOLDER))
        except Error as error:
            raise Err(Failure(error.code, error.message)) from None


class Previews(exports.Previews):
    def preview(self, name: str, arguments: str) -> str | None:
        return _tools.preview(name, arguments)
