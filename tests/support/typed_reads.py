"""Prints each attribute that the source reads, with the class that mypy says it is read from, as JSON.

python -m tests.support.typed_reads FOLDER_OR_FILE...
"""

import gc
import json
import os
import re
import sys
from pathlib import Path

from mypy import build, nodes, types
from mypy.find_sources import create_source_list
from mypy.options import Options
from mypy.plugin import Plugin

MAY_HOLD_SETTINGS = re.compile(rb"config|settings", re.IGNORECASE)


class Recorder(Plugin):
    def __init__(self, options):
        super().__init__(options)
        self.reads = set()

    def get_attribute_hook(self, fullname):
        def note(access):
            if isinstance(access.context, nodes.MemberExpr) and not access.is_lvalue:
                self._note(access, access.type, fullname.rpartition(".")[2])
            return access.default_attr_type

        return None if fullname.startswith("builtins.") else note

    def get_function_hook(self, fullname):
        def note(call):
            if isinstance(name := call.args[1][0], nodes.StrExpr):
                self._note(call, call.arg_types[0][0], name.value)
            return call.default_return_type

        return note if fullname == "builtins.getattr" else None

    def _note(self, place, holder, attribute):
        holder = types.get_proper_type(holder.upper_bound if isinstance(holder, types.TypeVarType) else holder)
        if isinstance(holder, types.Instance):
            self.reads.add((place.api.tree.fullname, place.context.line, holder.type.fullname, attribute))


def typed_reads(paths):
    options = Options()
    options.incremental, options.cache_dir = False, os.devnull
    options.python_executable = None  # libraries go unread, which halves the time
    options.check_untyped_defs = True
    sources = create_source_list(paths, options)
    for source in sources:
        if not MAY_HOLD_SETTINGS.search(Path(source.path).read_bytes()):
            options.per_module_options[source.module] = {"ignore_errors": True}  # so its functions are skipped
    recorder = Recorder(options)
    build.build(sources, options, extra_plugins=[recorder])
    return sorted(recorder.reads)


if __name__ == "__main__":
    gc.disable()
    print(json.dumps(typed_reads(sys.argv[1:])), flush=True)
    os._exit(0)  # freeing mypy's trees takes seconds
