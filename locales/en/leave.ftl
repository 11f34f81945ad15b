command-leave = Take leave until a date
go-leave = 🌴 Take leave
leave-about = 🌴 <b>Leave</b> tells your groups that you are away: it shows on your characters' sheets, and no norm of activity applies to you. You may still play. For a scene that is running, use /away.
leave-none = How long will you be away?
leave-taken = ✅ You are on leave through { $until }.
leave-weeks =
    { $weeks ->
        [one] { $weeks } week
       *[other] { $weeks } weeks
    }
leave-type = ✏️ Until a date
leave-end = I am back
leave-ask = What is the last day of your leave? Reply with the day and the month, as in 25.03.
leave-refused-date = Give the day and the month, as in 25.03, at most { $most } days ahead.
