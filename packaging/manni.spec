# What goes into the executable. Run by build.py, which first draws the icon.
import runpy
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_submodules

ROOT = Path(SPECPATH).parent
ICON = str(ROOT / "build" / "manni.png")
VERSION = runpy.run_path(str(ROOT / "manni" / "version.py"))["__version__"]

OUR_DATA = ["manni/**/*.toml", "manni/**/*.npz", "sprites/**/*.svg"]
UNUSED_MODULES = ["saves.server", "manni.ai.training"]
# Libraries reach for these if they happen to be installed.
UNUSED_MODULES += ["PIL", "numpy.testing", "numpy.f2py", "pkg_resources", "psutil", "readline", "setuptools", "tkinter", "yaml"]
USED_FONTS = ["NotoSans-Regular.ttf", "NotoSans-Bold.ttf", "FiraCode-Regular.ttf"]  # pygame-gui opens the last
# Every desktop has these, and its own must match its drivers.
SYSTEM_LIBRARIES = ("libgcc_s.", "libstdc++.")


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    names = {"ProductName": "Manni", "FileDescription": "Manni", "ProductVersion": VERSION, "FileVersion": VERSION}
    strings = info.StringTable("040904B0", [info.StringStruct(*each) for each in names.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x0409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([strings]), translation])


def launcher(name, console):
    details = {"icon": ICON, "version": windows_version()} if sys.platform == "win32" else {}
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console, upx=False, **details)


def is_used(entry):
    file = Path(entry[0])
    if file.suffix in (".ttf", ".otf"):
        return file.name in USED_FONTS
    return not file.name.startswith(SYSTEM_LIBRARIES)


found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(file), str(file.parent.relative_to(ROOT))) for each in OUR_DATA for file in ROOT.glob(each)],
    hiddenimports=collect_submodules("scenes"),  # they are imported by route name
    excludes=UNUSED_MODULES,
)
archive = PYZ(found.pure)
launchers = [launcher("manni", console=sys.platform == "linux")]
if sys.platform == "win32":
    launchers.append(launcher("manni-cli", console=True))
folder = COLLECT(*launchers, list(filter(is_used, found.binaries + found.datas)), name="manni", upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Manni.app",
        icon=ICON,
        version=VERSION,
        bundle_identifier="manni",
        info_plist={"NSHighResolutionCapable": True, "LSApplicationCategoryType": "public.app-category.card-games"},
    )
