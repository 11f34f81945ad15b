refused-too-fast = Not so fast: this did not count. The limit is { $burst } presses or commands in a row, then { $rate } a second.
