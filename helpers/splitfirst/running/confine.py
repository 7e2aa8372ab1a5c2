"""What Linux can forbid a kernel, without root. probe.py says which of these really hold."""

import ctypes
import os
import struct
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_PR_SET_PDEATHSIG, _PR_SET_NO_NEW_PRIVS = 1, 38
_NEW_USER, _NEW_NETWORK = 0x10000000, 0x40000000

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_FOR_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_TCP, _SIGNALS_AND_ABSTRACT_SOCKETS = 0b11, 0b11

_SYSTEM = ["/usr", "/lib", "/lib64", "/bin", "/proc", "/sys/devices/system", "/sys/fs/cgroup"]
_SYSTEM += ["/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/etc/fonts", "/dev/urandom"]
_LARGEST_FILE = 256 * 2**20


def confine(folder: Path, hidden: Sequence[Path], *, trusted: bool) -> None:
    """Write only in `folder`. Untrusted code also reads only libraries, and has no network."""
    if sys.platform != "linux":
        return
    import resource
    import signal

    libc = ctypes.CDLL(None)
    if not trusted:
        resource.setrlimit(resource.RLIMIT_FSIZE, (_LARGEST_FILE, _LARGEST_FILE))
        _leave_the_network(libc)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
    _landlock(libc, folder, [Path("/")] if trusted else list(_libraries(hidden)), trusted)


def library_folders() -> list[Path]:
    """Where code that a notebook may import lives."""
    paths = [sys.prefix, sys.base_prefix, *sysconfig.get_paths().values(), *sys.path]
    return [Path(path).resolve() for path in [*paths, str(Path(__file__).parents[1])] if path]


def _leave_the_network(libc: ctypes.CDLL) -> None:
    user, group = os.getuid(), os.getgid()
    if libc.unshare(_NEW_USER | _NEW_NETWORK) == 0:
        maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
        with suppress(OSError):
            for name, text in maps.items():
                Path("/proc/self", name).write_text(text, encoding="ascii")


def _libraries(hidden: Sequence[Path]) -> Iterator[Path]:
    """Landlock can only allow, so a folder with something hidden is allowed piece by piece."""
    pending = list({*library_folders(), *(Path(path).resolve() for path in _SYSTEM)})
    while pending:
        path = pending.pop()
        if path in hidden:
            continue
        if any(secret.is_relative_to(path) for secret in hidden):
            pending += [child for child in path.iterdir() if not child.is_symlink()]
        else:
            yield path


def _landlock(libc: ctypes.CDLL, folder: Path, readable: Sequence[Path], trusted: bool) -> None:
    version = libc.syscall(_CREATE_RULESET, None, 0, 1)
    if version < 1:
        return
    everything = (1 << {1: 13, 2: 14}.get(version, 15)) - 1  # each version knows more rights
    network = _TCP if version >= 4 and not trusted else 0
    scope = _SIGNALS_AND_ABSTRACT_SOCKETS if version >= 6 and not trusted else 0
    ruleset = libc.syscall(_CREATE_RULESET, struct.pack("QQQ", everything, network, scope), 24, 0)
    writable = [folder, Path("/dev/null")]
    for path, rights in [*((p, _READ) for p in readable), *((p, everything) for p in writable)]:
        with suppress(OSError):
            descriptor = os.open(path, os.O_PATH)
            rule = struct.pack("=Qi", rights if path.is_dir() else rights & _FOR_FILES, descriptor)
            libc.syscall(_ADD_RULE, ruleset, 1, rule, 0)
            os.close(descriptor)
    libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    libc.syscall(_RESTRICT_SELF, ruleset, 0)
    os.close(ruleset)
