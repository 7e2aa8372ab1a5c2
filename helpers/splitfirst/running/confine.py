"""What Linux can forbid a worker, without root. probe.py says which of these really hold."""

import ctypes
import os
import platform
import struct
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # the same on every architecture
_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_NEW_USER, _NEW_MOUNTS, _BIND, _ALL_PRIVATE = 0x10000000, 0x20000, 0x1000, 0x44000

_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_READ = _EXECUTE | _READ_FILE | _READ_DIR
_FOR_FILES = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_TCP, _SIGNALS_AND_ABSTRACT_SOCKETS = 0b11, 0b11

_SYSTEM = ["/usr", "/lib", "/lib64", "/bin", "/proc", "/sys/devices/system", "/sys/fs/cgroup"]
_SYSTEM += ["/etc/ld.so.cache", "/etc/localtime", "/etc/mime.types", "/etc/fonts", "/dev/urandom"]
_LARGEST_FILE = 256 * 2**20

# By machine: its code in seccomp, and its numbers for socket, setsid and setpgid.
_CALLS = {"x86_64": (0xC000003E, 41, 112, 109), "aarch64": (0xC00000B7, 198, 157, 154)}
_IO_URING_SETUP = 425  # another way to a socket
_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_ALLOW, _PRETEND, _REFUSE = 0x7FFF0000, 0x00050000, 0x00050001


class Confinement:
    """Write only in one folder. Untrusted code also reads only libraries, and has no socket."""

    def __init__(self, hidden: Sequence[Path], *, trusted: bool) -> None:
        self.hidden, self.trusted, self.libraries = hidden, trusted, _library_folders()
        self._readable = [(Path("/"), _READ)] if trusted else list(self._library_rules())

    def enter(self, folder: Path) -> bool:
        """Says whether the system now holds any child to the same rules and process group."""
        if sys.platform != "linux":
            return False
        import resource
        import signal

        libc = ctypes.CDLL(None)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if not self.trusted:
            resource.setrlimit(resource.RLIMIT_FSIZE, (_LARGEST_FILE, _LARGEST_FILE))
        _own_shared_memory(libc, folder / "scratch")
        libc.prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        libc.prctl(_PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
        has_landlock = self._landlock(libc, folder)
        return not self.trusted and _seccomp(libc) and has_landlock

    def _library_rules(self) -> Iterator[tuple[Path, int]]:
        """Landlock can only allow, so a folder with something hidden is allowed piece by piece."""
        pending = list({*self.libraries, *(Path(path).resolve() for path in _SYSTEM)})
        while pending:
            path = pending.pop()
            if path in self.hidden or not path.exists():
                continue
            if any(secret.is_relative_to(path) for secret in self.hidden):
                yield path, _READ_DIR  # an import lists its folder
                pending += [child for child in path.iterdir() if not child.is_symlink()]
            else:
                yield path, _READ if path.is_dir() else _READ & _FOR_FILES

    def _landlock(self, libc: ctypes.CDLL, folder: Path) -> bool:
        version = libc.syscall(_CREATE_RULESET, None, 0, 1)
        if version < 1:
            return False
        everything = (1 << {1: 13, 2: 14}.get(version, 15)) - 1  # each version knows more rights
        network = _TCP if version >= 4 and not self.trusted else 0
        scope = _SIGNALS_AND_ABSTRACT_SOCKETS if version >= 6 and not self.trusted else 0
        handled = struct.pack("QQQ", everything, network, scope)
        ruleset = libc.syscall(_CREATE_RULESET, handled, len(handled), 0)
        writable = [(folder, everything), (Path("/dev/null"), everything & _FOR_FILES)]
        with suppress(OSError):
            if os.path.samefile("/dev/shm", folder / "scratch"):
                writable.append((Path("/dev/shm"), everything))
        for path, rights in [*self._readable, *writable]:
            with suppress(OSError):
                descriptor = os.open(path, os.O_PATH)
                libc.syscall(_ADD_RULE, ruleset, 1, struct.pack("=Qi", rights, descriptor), 0)
                os.close(descriptor)
        is_restricted = libc.syscall(_RESTRICT_SELF, ruleset, 0) == 0
        os.close(ruleset)
        return is_restricted


def _library_folders() -> list[Path]:
    """Where code that a notebook may import lives."""
    paths = [sys.prefix, sys.base_prefix, *sysconfig.get_paths().values(), *sys.path]
    return [Path(path).resolve() for path in [*paths, str(Path(__file__).parents[1])] if path]


def _own_shared_memory(libc: ctypes.CDLL, scratch: Path) -> None:
    """`multiprocessing` keeps its locks in /dev/shm, which every program shares."""
    user, group = os.getuid(), os.getgid()
    if libc.unshare(_NEW_USER | _NEW_MOUNTS) == 0:
        maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
        with suppress(OSError):
            for name, text in maps.items():
                Path("/proc/self", name).write_text(text, encoding="ascii")
        if libc.mount(None, b"/", None, _ALL_PRIVATE, None) == 0:
            libc.mount(bytes(scratch), b"/dev/shm", None, _BIND, None)


def _seccomp(libc: ctypes.CDLL) -> bool:
    """No socket, and no way out of the process group, so that one signal ends every child."""
    if platform.machine() not in _CALLS:
        return False
    machine, socket, setsid, setpgid = _CALLS[platform.machine()]
    program = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, machine), (_RETURN, 0, 0, _REFUSE)]
    # x86-64 has a second set of the same calls, from this number up.
    program += [(_LOAD, 0, 0, 0), (_IF_AT_LEAST, 0, 1, 0x40000000), (_RETURN, 0, 0, _REFUSE)]
    answers = {socket: _REFUSE, _IO_URING_SETUP: _REFUSE, setsid: _PRETEND, setpgid: _PRETEND}
    for call, answer in answers.items():
        program += [(_IF_EQUAL, 0, 1, call), (_RETURN, 0, 0, answer)]
    program.append((_RETURN, 0, 0, _ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *line) for line in program))
    header = struct.pack("HP", len(program), ctypes.addressof(code))
    return libc.prctl(_PR_SET_SECCOMP, 2, header, 0, 0) == 0
