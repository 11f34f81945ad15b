forget-ask =
    🗑 <b>Delete all your data?</b>
    Gone for good, in every chat: your characters ({ $count }), your orders and settings, and all that you played in private. You leave any running scene.
    Scenes shared with others keep their story and your characters' names, but not who played. Messages already sent stay in Telegram.
    { $days ->
        [0] If whoever runs the bot keeps backups, your data stays in those until they delete them.
       *[other] Your data normally leaves the bot's daily backups within { $days ->
            [one] { $days } day
           *[other] { $days } days
        }. Copies saved by whoever runs the bot last until they delete them.
    }
    To keep a copy, use /export first.
forget-returned = Characters that a group gave you ({ $count }) go back to it, with no player.
forget-yes = 🗑 Yes, delete it all
forget-done = Your data is deleted. If you use the bot again, you start afresh.
