"""Read a PDF with a program other than Qt."""

import os
import shutil
import subprocess

import pytest

needs_renderers = pytest.mark.skipif(
    not (shutil.which("rsvg-convert") and shutil.which("pdftoppm")) and "CI" not in os.environ,
    reason="needs rsvg-convert and pdftoppm",
)


def output_of(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout


def page_texts(pdf):
    return output_of("pdftotext", "-layout", pdf, "-").split("\f")[:-1]
