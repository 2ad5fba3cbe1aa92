import shutil
from copy import copy
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist
from setuptools.errors import CCompilerError

_LTO = "-flto=auto"
_SITE = Path("build/web")  # there once `make web` has run; Scorch works without it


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


class BuildWithSite(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            _copy_site(Path(self.build_lib, "atari_port", "site"))


class SourceWithSite(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        _copy_site(base_dir / _SITE)


def _copy_site(target: Path) -> None:
    shutil.rmtree(target, ignore_errors=True)  # an earlier build's files have other names
    if _SITE.is_dir():
        shutil.copytree(_SITE, target)


setup(
    cffi_modules=["native/build.py:ffi"],
    cmdclass={
        "build_ext": BuildWithLinkTimeOptimisation,
        "build_py": BuildWithSite,
        "sdist": SourceWithSite,
    },
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
