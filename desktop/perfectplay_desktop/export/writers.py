"""Write a picture to a file, whole or not at all, with its document inside."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QImage

from perfectplay.game import Progress, no_progress
from perfectplay_desktop.export.gif import write_gif
from perfectplay_desktop.export.options import Format
from perfectplay_desktop.export.picture import Picture
from perfectplay_desktop.export.stills import render, save_png, write_stills
from perfectplay_desktop.files.embedded import pieces


def write(picture: Picture, path: Path, progress: Progress = no_progress) -> None:
    picture.options.check(picture.line.length)
    carried = pieces(picture.carried_document())
    if picture.options.format is Format.GIF:
        write_gif(picture, carried, path, progress)
    else:
        write_stills(picture.sheets(), picture.options, carried, path, progress)


def clipboard_data(picture: Picture, progress: Progress = no_progress) -> tuple[QImage, bytes]:
    """One sheet as an image and as a PNG. Never transparent: many programs paste that on black."""
    whole = replace(picture, options=replace(picture.options, format=Format.PNG))
    image = render(whole.sheets()[0], whole.options.pixel_width, progress=progress)
    png = BytesIO()
    save_png(image, pieces(picture.carried_document()), png)
    return image, png.getvalue()


def put_on_clipboard(data: tuple[QImage, bytes]) -> None:
    mime = QMimeData()
    mime.setImageData(data[0])
    mime.setData("image/png", data[1])
    QGuiApplication.clipboard().setMimeData(mime)
