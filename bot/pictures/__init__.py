"""Plain data becomes SVG, and SVG becomes PNG or JPEG. It knows no game, no language and no Telegram."""
