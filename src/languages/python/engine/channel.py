"""Python's only way out. `cpython.ts` is the other end."""

from os import read, write

HOST = 3


def tell(topic, site=-1, text="", detail=""):
    """Says something to the host, and gives its reply. Once an attempt is over, it never returns."""
    # The host answers a write with the length of its reply.
    length = write(HOST, f"{topic}\0{site}\0{text}\0{detail}".encode("utf-8", "replace"))
    return read(HOST, length)


def cut(text, length):
    """The start of some text, in a form that crosses to the host whole."""
    return text[:length].replace("\0", "\ufffd")
