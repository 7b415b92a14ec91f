"""Send pages to a printer."""

from PySide6.QtGui import QPageSize
from PySide6.QtWidgets import QDialog, QWidget

from perfectplay.game import no_progress
from perfectplay_desktop.export.pdf import PAPER_SIZES, paint_pages
from perfectplay_desktop.export.publication import Publication
from perfectplay_desktop.window.dialogs.choose import warn


def print_publication(parent: QWidget, publication: Publication) -> bool:
    """Asks for the printer. False if the user cancels, or the printer cannot be reached."""
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # slow to load, and seldom needed

    printer, sheets = QPrinter(QPrinter.PrinterMode.HighResolution), publication.sheets
    printer.setDocName("Perfect Play")
    printer.setPageSize(QPageSize(PAPER_SIZES[publication.options.paper]))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, len(sheets))
    if dialog.exec() != QDialog.DialogCode.Accepted:
        return False
    ranges = printer.pageRanges()
    chosen = [each for n, each in enumerate(sheets, 1) if ranges.isEmpty() or ranges.contains(n)]
    printer.setFullPage(True)  # the sheets have margins of their own
    if chosen and printer.isValid():
        paint_pages(printer, chosen, printer.pageLayout().pageSize(), True, no_progress)
    if chosen and printer.isValid() and printer.printerState() != QPrinter.PrinterState.Error:
        return True
    warn(parent, "Nothing was printed. Check the printer and the pages, or save a PDF.")
    return False
