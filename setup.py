from copy import copy

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError

_LTO = "-flto=auto"


class BuildWithLinkTimeOptimisation(build_ext):
    """It makes the core faster, but not every linker can do it. For MSVC it is on already."""

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type != "msvc":
            optimised = copy(ext)
            optimised.extra_compile_args = [*ext.extra_compile_args, _LTO]
            optimised.extra_link_args = [*ext.extra_link_args, _LTO]
            try:
                return super().build_extension(optimised)
            except CCompilerError:
                self.warn(f"building again without {_LTO}")
        super().build_extension(ext)


setup(
    cffi_modules=["native/build.py:ffi"],
    cmdclass={"build_ext": BuildWithLinkTimeOptimisation},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
