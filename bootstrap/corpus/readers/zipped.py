"""Zip archives, read like a folder. Nothing is unpacked to disk."""

from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZipFile, ZipInfo

from seedbed.bootstrap.corpus.readers.file import File, Found, Names, damage_reported, is_clutter
from seedbed.bootstrap.corpus.readers.formats import check_size_for, has_reader
from seedbed.bootstrap.corpus.readers.limits import MAX_OFFICE_XML_BYTES, Unreadable, check_size

_ENCRYPTED = 0x1
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"


def read(file: File) -> Found:
    with ZipFile(BytesIO(file.data)) as archive:
        entries = sorted(filter(_is_wanted, archive.infolist()), key=_name)
        file.unpacked.add(sum(entry.file_size for entry in entries if has_reader(_name(entry))))
        labels = Names()
        for entry in entries:
            name = _name(entry)
            label = labels.claim(name)
            try:
                yield file.member(name, _unpack(archive, entry) if has_reader(name) else b"", label=label)
            except Unreadable as error:
                yield file.member(label, b"").notice(str(error), failed=True)


def open_office_file(file: File) -> BytesIO:
    """A .docx or .xlsx, which is a zip of XML, once it is known to be within the limits."""
    if file.data.startswith(_OLE_SIGNATURE):
        raise Unreadable(f"has a password or an older format. Save it as {file.suffix} with no password.")
    stream = BytesIO(file.data)
    with ZipFile(stream) as archive:
        entries = archive.infolist()
    xml_size = sum(entry.file_size for entry in entries if entry.filename.endswith((".xml", ".rels")))
    check_size(xml_size, MAX_OFFICE_XML_BYTES, "the unpacked text of an Office file")
    file.unpacked.add(sum(entry.file_size for entry in entries))
    return stream


def _name(entry: ZipInfo) -> str:
    return entry.filename.replace("\\", "/")  # some Windows tools write backslashes


def _is_wanted(entry: ZipInfo) -> bool:
    folders_and_name = (part for part in PurePosixPath(_name(entry)).parts if part != "..")
    return not _name(entry).endswith("/") and not any(map(is_clutter, folders_and_name))


def _unpack(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & _ENCRYPTED:
        raise Unreadable("has a password. Unpack the archive, and add the folder.")
    check_size_for(_name(entry), entry.file_size)
    with damage_reported("packed in a usual way"), archive.open(entry) as stream:
        return stream.read(entry.file_size)  # no more than was counted against the limit
