me-mentor = 🎓 Mentor: { $name }
me-mentor-which = Who teaches <b>{ $name }</b>? Training fights with a mentor count toward the ceremony.
me-mentor-set = 🎓 <b>{ $pupil }</b> has a mentor: <b>{ $name }</b>.
me-mentor-gone = <b>{ $name }</b> has no mentor now.
refused-no-mentor = { $name } cannot be a mentor: that takes a living grown-up of the same game.
