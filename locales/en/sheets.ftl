## A sheet's portrait, description and mentor

me-portrait = 🖼 Portrait
me-describe = 📝 Description
me-ask-about = Describe the character, in at most { $most } characters. Send “-” to clear it.
me-ask-portrait = Send the picture as a photo, in reply to this. Send “-” to remove it.
me-mentor = 🎓 Mentor: { $name }
me-pick-mentor = 🎓 Mentor
me-no-mentor = No mentor
me-mentor-which = Who teaches <b>{ $name }</b>? Training fights with a mentor count toward the ceremony.
me-mentor-set = 🎓 <b>{ $pupil }</b> has a mentor: <b>{ $name }</b>.
me-mentor-gone = <b>{ $name }</b> has no mentor now.
me-renamed = ✏️ <b>{ $old }</b> is now <b>{ $name }</b>.
me-deleted = 🗑 { $player } has deleted the character <b>{ $name }</b>.
refused-about-long = That is { $length } characters, and a description can have at most { $most }.
refused-not-a-photo = That is not a photo. Send the picture from the gallery, not as a file.
refused-no-mentor = { $name } cannot be a mentor: that takes a living grown-up of the same game.
refused-has-no-character = { $name } has no character here.
go-on = ▶️ Go on: { $command }

## Many claims at once

claims-all = 🙋 All claims ({ $count })
claims-all-ask = 🙋 <b>These players are waiting for their characters:</b>
claims-all-yes = ✅ Approve all { $count }
claims-one-by-one = One by one…
claims-all-done = ✅ <b>These characters have their players now:</b>

## The ceremony

cats-path-mentor = Days of training with the mentor: { $count }. Each counts as { $catches } catches, and as a day if nothing was caught on it.
cats-ceremony-request = 🎓 <b>{ $name }</b> is ready to be a warrior. The clan's leader or a GM holds the ceremony.
cats-ceremony-asked = 🎓 The clan has been told. Its leader or a GM will hold the ceremony.
cats-ceremony-hold = 🎓 Hold the ceremony
cats-ceremony-news = 🎓 From now on <b>{ $name }</b> is a warrior!
cats-refused-ceremony-not-yours = Only this clan's leader or a GM can hold the ceremony.
