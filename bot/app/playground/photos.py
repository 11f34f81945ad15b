"""What Telegram takes as a photo."""

from io import BytesIO

from PIL import Image

from bot.app.playground.errors import Fault

_LARGEST = 10 * 2**20
_MOST_SIDES = 10_000
_NARROWEST = 20


def checked_photo(content: bytes) -> str:
    """Gives its format."""
    if len(content) > _LARGEST:
        raise Fault("file is too big for a photo")
    try:
        image = Image.open(BytesIO(content))
    except OSError:
        raise Fault("IMAGE_PROCESS_FAILED") from None
    if sum(image.size) > _MOST_SIDES or max(image.size) > _NARROWEST * min(image.size):
        raise Fault("PHOTO_INVALID_DIMENSIONS")
    return str(image.format).lower()
