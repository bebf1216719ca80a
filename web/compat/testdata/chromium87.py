"""Shows a URL in Qt 5's WebEngine, which is Chromium 87."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication, QShortcut


def main(url: str) -> int:
    application = QApplication(["chromium87"])
    view = QWebEngineView()
    QShortcut("F5", view, view.reload)
    view.load(QUrl(url))
    view.show()
    return application.exec_()


sys.exit(main(sys.argv[1]))
