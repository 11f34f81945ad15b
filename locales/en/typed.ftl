## What people type

# Other names of commands, a line a command. Those of every language work in every chat.
aliases =
    roll: r, dice
    start: menu, play
    help: commands
    me: sheet, character
    lang: language
    quickhunt: quick hunt

## Time zones

zone-which = 🕰 Where exactly? Each button shows the time there now.
zone-by-clock = 🕰 I read that as the time now. These zones have it. For an offset, begin with + or −.
zone-or-namesake = Did you mean another place of that name? Pick its time zone below.
zone-taken = 🕰 Time zone: { $zone }. It is { $time } there now.
# Short names that GeoNames lacks, after what they stand for.
zone-nicknames =
    United States: USA, US, America
    United Kingdom: UK, England, Scotland, Wales, Britain, Great Britain
    New York City: NYC
    Los Angeles: LA
typed-as-answer = ✏️ It is my answer
typed-as-command = ▶️ The command { $command }
typed-which = “{ $text }” is also a command. Which did you mean?

## Nights

night-next = Next night: { $night }.
night-not-before = Nights are at least 12 hours apart, so the next one cannot come before { $earliest }. An earlier hour takes effect a day later.
