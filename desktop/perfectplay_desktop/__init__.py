"""The Perfect Play window and command line. Nothing in this package is a public API."""
