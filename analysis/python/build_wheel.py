"""pip's way into the project's own build: a wheel of the module with libbalanza beside it.

The library is made by the Makefile, in the checkout that holds this folder, unless BALANZA_LIBRARY
names one. Nothing is downloaded.
"""

import base64
import hashlib
import os
import re
import subprocess
import sysconfig
import zipfile
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
ROOT = FOLDER.parent.parent
METADATA = """Metadata-Version: 2.1
Name: balanza
Version: {version}
Summary: Monte Carlo balance toolkit for game designers
Requires-Python: >=3.9
Provides-Extra: results
Requires-Dist: h5py; extra == "results"
Requires-Dist: pandas; extra == "results"
"""


def _library() -> Path:
    if "BALANZA_LIBRARY" in os.environ:
        return Path(os.environ["BALANZA_LIBRARY"])
    subprocess.run(["make", f"-j{os.cpu_count()}", "build/libbalanza.so"], cwd=ROOT, check=True)
    return ROOT / "build/libbalanza.so.1"


def _record(name: str, contents: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(contents)}\n"


def build_wheel(wheel_directory: str, config_settings: object = None,
                metadata_directory: object = None) -> str:
    version = re.findall(r"^VERSION := (.*)", (ROOT / "Makefile").read_text("utf-8"), re.M)[0]
    tag = "py3-none-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
    info = f"balanza-{version}.dist-info"
    files = {f"balanza/{path.name}": path.read_bytes() for path in FOLDER.glob("balanza/*.*")}
    files["balanza/libbalanza.so.1"] = _library().read_bytes()
    files[f"{info}/METADATA"] = METADATA.format(version=version).encode()
    files[f"{info}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    records = "".join(_record(*file) for file in files.items())
    files[f"{info}/RECORD"] = f"{records}{info}/RECORD,,\n".encode()
    name = f"balanza-{version}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w", zipfile.ZIP_DEFLATED) as wheel:
        for path, contents in files.items():
            wheel.writestr(path, contents)
    return name
