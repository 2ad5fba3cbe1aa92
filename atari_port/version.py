"""The release's number, which the package, the downloads and the title all take from here."""

VERSION = "0.2.0"
