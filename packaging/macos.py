"""What the .app tells Finder about itself and its documents."""

from perfectplay import __version__
from perfectplay_desktop.storage.document_format import SUFFIX

IDENTIFIER = "app.perfectplay"
_DOCUMENT = f"{IDENTIFIER}.document"
_DOCUMENT_NAME = "Perfect Play document"

INFO_PLIST = {
    "CFBundleShortVersionString": __version__,
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": _DOCUMENT_NAME,
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_DOCUMENT],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _DOCUMENT,
            "UTTypeDescription": _DOCUMENT_NAME,
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX.removeprefix(".")]},
        }
    ],
}
