log-which = 📜 Which scene? 🏁 marks a finished one.
log-newer = « Newer
log-older = Older »
log-acts = 🎩 All GM acts
log-rolls-caption = This chat's free rolls of the last month: the latest { $most } at most.
log-rolls = 🎲 Free rolls
log-caption =
    { $scene }
    The scene with every roll, ready to paste into a forum.
log-acts-caption = All that this chat's GMs have done.
log-journal = 🧾 Journal, to check
log-journal-caption = The scene's choices and dice. To check them against the rules, give this file to <code>turnkeeper replay</code>.
log-end = At the end:
log-so-far = Still going on:
refused-log-empty = Nothing has been played here yet.
refused-journal-running = The journal can be had once the scene is over.
refused-log-long = This scene is too long for a file: the limit is { $most } moves.
