"""LLVM's assembly language to machine code, and that into this process.

It is compiled in a process of its own, which holds up no thread here, frees its memory, and cannot delay an exit.
"""

import subprocess
import sys
from typing import Any

from llvmlite import binding as llvm

# LLVM's own pipelines gain little more, and can call library functions that this process may not have.
_PASSES = ("always_inliner", "sroa", "simplify_cfg", "instruction_combine", "jump_threading", "simplify_cfg")


def compile_apart(assembly: str) -> bytes:
    """An object file. Raises CalledProcessError or OSError."""
    command = [sys.executable, "-P", __file__]
    return subprocess.run(command, input=assembly.encode(), capture_output=True, check=True).stdout


def load(object_file: bytes, function: str) -> tuple[int, object]:
    """The function's address, and something to hold on to for as long as it is used."""
    # In the global context, since the collector could free one of its own before the engine.
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), _this_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(object_file))
    engine.finalize_object()
    return engine.get_function_address(function), engine


def _this_machine() -> Any:
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    processor = llvm.get_host_cpu_name(), llvm.get_host_cpu_features().flatten()
    return target.create_target_machine(*processor, opt=2, reloc="default", codemodel="jitdefault", jit=True)


def _compile(assembly: str) -> bytes:
    machine, module = _this_machine(), llvm.parse_assembly(assembly)
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    module.verify()
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options())
    passes = llvm.create_new_module_pass_manager()
    for name in _PASSES:
        getattr(passes, f"add_{name}_pass")()
    passes.run(module, builder)
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    sys.stdout.buffer.write(_compile(sys.stdin.read()))
