from io import BytesIO
from xml.etree import ElementTree

from PIL import Image

from bot.pictures.raster import png
from bot.pictures.svg import Drawing

HOSTILE = '</text><script>&"\x00\ud800\u202e'


def pixels(drawing):
    return Image.open(BytesIO(png(drawing)))


def ink(body, width, height):
    """The box round all that is drawn, on a canvas that reaches 50 further on every side."""
    found = pixels(Drawing(width + 100, height + 100, Drawing(width, height, body).at(50, 50, width))).getbbox()
    return found and tuple(edge - 50 for edge in found)


def stays_inside(drawing):
    return ink(drawing.body, drawing.width, drawing.height) == (0, 0, drawing.width, drawing.height)


def words(drawing):
    root = ElementTree.fromstring(drawing.svg)
    assert not root.findall(".//{*}script")
    return [element.text for element in root.findall(".//{*}text")]
