## Clan life: why a duty or a cure is refused

cats-refused-no-life = This table has no clan life. Its GM can switch it on with /day.
cats-refused-duties-done = That is all for today. There will be new duties at dawn.
cats-refused-no-such-duty = There is nothing of that kind for you today. Choose another duty.
cats-refused-duty-gone = That moment has passed, or a clanmate got there first. Choose a duty again.
cats-refused-duty-busy = The hunt, fight or healing that is under way must end first.
cats-refused-duty-dead = This cat's duties are over. Choose another cat.
cats-refused-out-of-herbs = The herbs have run out. Gather some, or let the nights do the healing.
cats-refused-not-ill = There is no illness to treat.
cats-refused-no-disease-lore = An illness needs a healer with the knack “{ cats-knack-disease_lore }”. It also passes by itself.

## Mistakes in a house file's encounter

import-rule-wound = At least one choice must risk no wound.
import-rule-a = A wound belongs only in “lose”, and “lose” needs a “skill”.
import-rule-b = { import-rule-a }
import-rule-c = { import-rule-a }
import-rule-words = Write it on one line. Curly brackets may hold only “name”, “other”, or two forms such as “his|her”.

## The clanmates that the bot plays for a lone player

cats-clanmate-leader = Alderstar
cats-clanmate-mentor = Flint
cats-clanmate-healer = Tansy
cats-clanmate-pupil = Sprig
cats-clanmate-friend = Dewdrop
cats-clanmate-rival = Burr
cats-clanmate-elder = Greywhisker
cats-clanmate-kit = Acorn
cats-clanmate-remembers-warm = { $mate } is glad to see you, and remembers: “{ $title }”.
cats-clanmate-remembers-even = { $mate } remembers: “{ $title }”.
cats-clanmate-remembers-cool = { $mate } is cool with you, and has not forgotten: “{ $title }”.

## What a night brought, in any season and weather

cats-omen-1 = An owl sat over the camp all night, and left a single feather.
cats-omen-2 = A dog barked at the farm until dawn, and then stopped all at once.
cats-omen-3 = Somebody talked in their sleep, and said a name that nobody knows.
cats-omen-4 = An old tree fell in the forest. There was no storm.
cats-omen-5 = A smooth white stone lies in the middle of the camp. Nobody owns up.
cats-omen-6 = A cat called from beyond the border, three times, and got no answer.
cats-omen-7 = The crows left their roost before light, all in one direction.
cats-omen-8 = A deer looked in at the camp's entrance, and thought better of it.
cats-omen-9 = Two cats woke from the same dream, and will not say what it was.
cats-omen-10 = A light moved along the far bank of the river, low and slow.
cats-omen-11 = The night was so still that the sentry heard the river.
cats-omen-12 = There is a new gap in the camp wall, just the size of a kit.
cats-omen-13 = A breath of smoke came before dawn, and was gone.
cats-omen-14 = A mouse ran through the warriors' den and got out alive. It is not to be mentioned.
cats-omen-15 = A star fell behind the moor. The elders disagree about whose it was.
cats-omen-16 = A tuft of strange fur hangs on the thorns by the entrance.
