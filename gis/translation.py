"""The one place where text is put into the user's language."""

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QCoreApplication, QTranslator

from ..core.messages import Message
from .about import ROOT

CONTEXT = "MineRisk"


def tr(text: str) -> str:
    """Translate a literal, or text that was marked with `mark`."""
    return QCoreApplication.translate(CONTEXT, text)


def translate_message(message: Message) -> str:
    """Translate a message and fill in its arguments."""
    arguments = {
        name: translate_message(value) if isinstance(value, Message) else value
        for name, value in message.arguments.items()
    }
    return tr(message.template).format(**arguments)


def install_translator() -> QTranslator:
    """Load the catalogue for QGIS's language, if there is one. It applies while the caller keeps the result."""
    translator = QTranslator()
    language = QgsApplication.instance().translation() or QgsApplication.locale()  # only the first knows of --lang
    if translator.load(f"minerisk_{language}", str(ROOT / "i18n")):
        QCoreApplication.installTranslator(translator)
    return translator
