refused-too-fast = Not so fast: this did not count. The limit is { $burst } presses or commands in a row, then { $rate } a second.
refused-too-many-arrivals = Players have already joined here { $most } times, and that is the limit. Go on with those who are in, or call it off and begin anew.
